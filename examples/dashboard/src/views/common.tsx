import type { ObjectRef, Status } from "kverdict";
import type { ComponentChildren } from "preact";

import type { Answer } from "../client.js";

/** Worst first. Each has its own sign, so that colour is never the only one. */
export const SIGNS: Record<Status, string> = {
  Failed: "✗",
  Missing: "∅",
  Terminating: "↓",
  Unknown: "?",
  Progressing: "…",
  Suspended: "‖",
  Ready: "✓",
};

export const STATUSES = Object.keys(SIGNS) as Status[];

export function Badge({ status, children }: { status: Status; children?: ComponentChildren }) {
  return (
    <span class={`badge ${status}`}>
      <span aria-hidden="true">{SIGNS[status]}</span> {children ?? status}
    </span>
  );
}

export function nameOf({ kind, name }: ObjectRef): string {
  return `${kind}/${name}`;
}

export function age(since: string | null | undefined, now: string): string {
  const seconds = since ? (Date.parse(now) - Date.parse(since)) / 1000 : NaN;
  if (!(seconds >= 0)) return "";
  const [size, unit] =
    seconds < 120 ? [1, "s"] : seconds < 7200 ? [60, "m"] : seconds < 172800 ? [3600, "h"] : [86400, "d"];
  return `for ${Math.floor(seconds / size)}${unit}`;
}

export function Link({ object, onSelect }: { object: ObjectRef; onSelect(object: ObjectRef): void }) {
  return (
    <button class="link" onClick={() => onSelect(object)}>
      {nameOf(object)}
    </button>
  );
}

export function Table({ columns, children }: { columns: string[]; children: ComponentChildren }) {
  return (
    <div class="scroll" tabIndex={0}>
      <table style={Object.fromEntries(columns.map((column, index) => [`--column-${index + 1}`, `"${column}"`]))}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

export function Pending({ answer }: { answer: Answer<unknown> }) {
  return answer.error ? (
    <p class="notice Failed" role="alert">
      {answer.error}
    </p>
  ) : (
    <p class="empty">Working…</p>
  );
}

export function Omitted({ shown, all }: { shown: number; all: number }) {
  return all > shown ? <p class="muted">And {(all - shown).toLocaleString()} more.</p> : null;
}
