// Copies only the fields that rules read out of plain objects, so that the rest is never stringified.
// The wasm says which those are, for each kind.
import { call, type Handle } from "./runtime.js";

/** As the wasm describes them: `true` for a whole value. A key that ends in `/` is a prefix. */
type Fields = true | { [key: string]: Fields };

interface Shape {
  keys: Map<string, Shape | true>;
  prefixes: string[];
}

/** Below this, asking for the fields costs more than it saves. */
const FEW_OBJECTS = 32;
const MOST_KINDS = 1000;

const shapesWithoutPolicy = new Map<string, Shape | true>();

export function lean(input: object, policy?: Handle): unknown {
  const objects = Array.isArray(input) ? input : (input as { items?: unknown }).items;
  if (!Array.isArray(objects) || objects.length < FEW_OBJECTS || "toJSON" in input) return input;
  // A policy's expressions may read any field of their kinds.
  const shapes = policy ? new Map<string, Shape | true>() : shapesWithoutPolicy;
  if (shapes.size > MOST_KINDS) shapes.clear();
  const shapeOf = (apiVersion: string, kind: string): Shape | true => {
    const key = `${apiVersion} ${kind}`;
    let shape = shapes.get(key);
    if (!shape) {
      const fields = call<Fields>({ operation: "fields", options: { query: { apiVersion, kind } }, handle: policy });
      shapes.set(key, (shape = fields === true || compile({ apiVersion: true, kind: true, items: true, ...fields })));
    }
    return shape;
  };
  const list = input as { apiVersion?: unknown; kind?: unknown };
  const listedKind = typeof list.kind === "string" ? /^(.+)List$/.exec(list.kind)?.[1] : undefined;
  const items = objects.map((object: { apiVersion?: unknown; kind?: unknown } | null) => {
    const [apiVersion, kind] = [object?.apiVersion ?? list.apiVersion, object?.kind ?? listedKind];
    const isKnown = typeof apiVersion === "string" && typeof kind === "string" && /^\w+$/.test(kind);
    return isKnown ? pick(object, shapeOf(apiVersion, kind)) : object;
  });
  return Array.isArray(input) ? items : { ...input, items };
}

function compile(fields: Fields): Shape | true {
  if (fields === true) return true;
  const keys = new Map(Object.entries(fields).map(([key, inner]) => [key, compile(inner)]));
  return { keys, prefixes: Object.keys(fields).filter((key) => key.endsWith("/")) };
}

/** A value of an unexpected type is kept, so that it is reported as it would have been. */
function pick(value: unknown, shape: Shape | true): unknown {
  if (shape === true || typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((element) => pick(element, shape));
  const source = value as Record<string, unknown>;
  if (typeof source.toJSON === "function") return value;
  const [keys, picked] = [Object.keys(source), {} as Record<string, unknown>];
  let isEmpty = true;
  for (const key of keys) {
    const inner = shape.keys.get(key) ?? (shape.prefixes.length > 0 && hasPrefix(key, shape.prefixes));
    if (!inner) continue;
    picked[key] = inner === true ? source[key] : pick(source[key], inner);
    isEmpty = false;
  }
  // An empty object passes for an empty list, so one that is not empty must not become so.
  if (isEmpty && keys.length > 0) picked[""] = 0;
  return picked;
}

function hasPrefix(key: string, prefixes: string[]): boolean {
  return prefixes.some((prefix) => key.startsWith(prefix));
}
