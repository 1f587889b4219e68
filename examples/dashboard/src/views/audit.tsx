import { useAnswer } from "../client.js";
import { Badge, Link, Omitted, Pending } from "./common.js";
import type { ViewProps } from "./release.js";

const MOST_FINDINGS = 100;

export function Audit({ scene, onSelect }: ViewProps) {
  const answer = useAnswer("audit", null, scene);
  if (!answer.result) return <Pending answer={answer} />;
  const findings = answer.result.findings.toSorted(
    (a, b) => Number(b.severity === "error") - Number(a.severity === "error"),
  );
  if (findings.length === 0) return <p class="empty">No findings: the Services, slices, Pods and Nodes here agree.</p>;
  return (
    <>
      {findings.slice(0, MOST_FINDINGS).map(({ severity, object, reason, message, nextStep }) => (
        <section class="card finding">
          <h3>
            <Badge status={severity === "error" ? "Failed" : "Unknown"}>{severity}</Badge>{" "}
            <Link object={object} onSelect={onSelect} /> {reason}
          </h3>
          <p>{message}</p>
          <p class="muted">Next: {nextStep}</p>
        </section>
      ))}
      <Omitted shown={MOST_FINDINGS} all={findings.length} />
    </>
  );
}
