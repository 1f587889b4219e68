import { useEffect, useState } from "preact/hooks";

import { ask, useAnswer } from "../client.js";
import { keyOf } from "../protocol.js";
import { Badge, nameOf, Pending } from "./common.js";
import type { ViewProps } from "./release.js";

export function Manifest({ selected }: ViewProps) {
  const [text, setText] = useState("");
  useEffect(() => {
    if (selected) void ask("manifest", selected.object).then(setText, () => setText(""));
  }, [selected && keyOf(selected.object)]);
  return (
    <div class="split">
      <label>
        <h3>Manifest</h3>
        <textarea
          rows={28}
          spellcheck={false}
          wrap="off"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <section aria-label="Normalized">
        <h3>What the API server would store</h3>
        {text.trim() ? <Normalized text={text} /> : <p class="empty">Write a manifest, or select an object.</p>}
      </section>
    </div>
  );
}

function Normalized({ text }: { text: string }) {
  const answer = useAnswer("normalize", text);
  if (!answer.result) return <Pending answer={answer} />;
  const { results, errors, texts } = answer.result;
  return (
    <>
      {errors.map(({ line, message }) => (
        <p class="notice Failed">
          {line ? `Line ${line}: ` : ""}
          {message}
        </p>
      ))}
      {results.map(({ object, checked, errors, warnings, allocated, changes }, index) => (
        <>
          <p>
            {errors.length > 0 ? (
              <Badge status="Failed">Refused</Badge>
            ) : (
              <Badge status={checked ? "Ready" : "Unknown"}>{checked ? "Accepted" : "Not checked"}</Badge>
            )}{" "}
            {nameOf(object)} {!checked && <span class="muted">kverdict does not know the defaults of this kind.</span>}
          </p>
          {[...errors, ...warnings].map((fault) => (
            <p class={`notice ${"reason" in fault ? "Failed" : "Unknown"}`}>
              <code>{fault.field}</code> {fault.message}
            </p>
          ))}
          {changes.length > 0 && <p class="muted">Set by the server: {changes.map(({ field }) => field).join(", ")}</p>}
          {allocated.length > 0 && <p class="muted">Chosen by the cluster: {allocated.join(", ")}</p>}
          {texts[index] && <pre tabIndex={0}>{texts[index]}</pre>}
        </>
      ))}
    </>
  );
}
