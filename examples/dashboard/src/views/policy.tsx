import { useAnswer } from "../client.js";
import { Badge, Link, Omitted } from "./common.js";
import type { ViewProps } from "./release.js";

const MOST_CHANGES = 50;
const STARTER = `version: 1
rules:
  # Give up on a crash loop or a bad image.
  - failFast: { after: 2m }
  - match: { kind: Service }
    minReady: 3
`;

export function Policy({ scene, onSelect, text, onText }: ViewProps & { text: string; onText(text: string): void }) {
  const { error } = useAnswer("configure", { policy: text });
  const changed = scene.report.verdicts.filter(({ underlying, decisive }) => underlying && decisive);
  return (
    <div class="split">
      <div>
        <label>
          <h3>Policy</h3>
          <textarea
            rows={14}
            spellcheck={false}
            wrap="off"
            placeholder="YAML or JSON"
            aria-invalid={Boolean(error)}
            value={text}
            onInput={(event) => onText(event.currentTarget.value)}
          />
        </label>
        {text === "" && <button onClick={() => onText(STARTER)}>Start from an example</button>}
        {error && (
          <p class="notice Failed" role="alert">
            {error} The last valid policy still applies.
          </p>
        )}
      </div>
      <section aria-label="Effect">
        <h3>Its effect</h3>
        {changed.length === 0 && <p class="empty">No rule changes a verdict.</p>}
        {changed.slice(0, MOST_CHANGES).map(({ object, status, message, underlying }) => (
          <div class="card finding">
            <Link object={object} onSelect={onSelect} /> {underlying && <Badge status={underlying.status} />} →{" "}
            <Badge status={status} />
            <p class="muted">{message}</p>
          </div>
        ))}
        <Omitted shown={MOST_CHANGES} all={changed.length} />
      </section>
    </div>
  );
}
