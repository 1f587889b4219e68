// Which objects and links to draw around one verdict, and which of them lead to its causes.
import type { Verdict } from "kverdict";

import { keyOf } from "../protocol.js";
import { STATUSES } from "./common.js";

export type Edge = [from: string, to: string];

export interface Graph {
  /** From the Service on the left, through its Pods, to their workload on the right. */
  columns: { shown: Verdict[]; hidden: number }[];
  edges: Edge[];
  /** For each object on the way to a cause, the one before it. */
  path: Map<string, string>;
  causes: Set<string>;
}

const MOST_IN_COLUMN = 7;
const COLUMNS: Record<string, number> = {
  Ingress: 0,
  HTTPRoute: 0,
  GRPCRoute: 0,
  Service: 1,
  EndpointSlice: 2,
  Pod: 3,
  ReplicaSet: 4,
};
const LAST_COLUMN = 5;

export function parentsOf(verdicts: Map<string, Verdict>): Map<string, string[]> {
  const parents = new Map<string, string[]>();
  for (const [key, { related = [] }] of verdicts) {
    for (const child of related.map(keyOf)) parents.set(child, [...(parents.get(child) ?? []), key]);
  }
  return parents;
}

export function graphAround(selected: Verdict, verdicts: Map<string, Verdict>, parents: Map<string, string[]>): Graph {
  const start = keyOf(selected.object);
  const causes = new Set((selected.causes ?? []).map(({ object }) => keyOf(object)).filter((key) => verdicts.has(key)));
  const below = (key: string) => verdicts.get(key)?.related?.map(keyOf) ?? [];
  const members = new Set([start, ...causes]);
  for (const next of [below, (key: string) => parents.get(key) ?? [], below]) {
    for (const key of members) next(key).forEach((other) => members.add(other));
  }

  const edges = [...members].flatMap((key) => {
    // A Service's Pods are drawn behind the slice that lists them.
    const indirect = new Set(verdicts.get(key)?.object.kind === "Service" ? below(key).flatMap(below) : []);
    return below(key).flatMap((child): Edge[] => (indirect.has(child) ? [] : [[key, child]]));
  });
  const path = pathsTo(causes, start, edges);
  for (const cause of causes) {
    if (path.has(cause)) continue;
    path.set(cause, start);
    edges.push([start, cause]);
  }

  const rank = (verdict: Verdict) =>
    verdict === selected ? -2 : path.has(keyOf(verdict.object)) ? -1 : STATUSES.indexOf(verdict.status);
  const all = [...members].sort().flatMap((key) => verdicts.get(key) ?? []);
  const grouped = Map.groupBy(all, ({ object }) => COLUMNS[object.kind] ?? LAST_COLUMN);
  const columns = [...grouped]
    .sort(([a], [b]) => a - b)
    .map(([, column]) => {
      const kept = new Set(column.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_IN_COLUMN));
      return { shown: column.filter((verdict) => kept.has(verdict)), hidden: column.length - kept.size };
    });
  return { columns, edges, path, causes };
}

function pathsTo(goals: Set<string>, start: string, edges: Edge[]): Map<string, string> {
  const neighbours = Map.groupBy(
    edges.flatMap(([a, b]): Edge[] => [
      [a, b],
      [b, a],
    ]),
    ([from]) => from,
  );
  const reached = new Map([[start, start]]);
  for (const key of reached.keys()) {
    for (const [, next] of neighbours.get(key) ?? []) if (!reached.has(next)) reached.set(next, key);
  }
  const path = new Map<string, string>();
  for (let key of goals) {
    for (let before = reached.get(key); before && !path.has(key); key = before, before = reached.get(key))
      path.set(key, before);
  }
  return path;
}
