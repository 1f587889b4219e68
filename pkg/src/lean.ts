// Writes only the fields that rules read out of plain objects, so that the rest is never stringified.
// The wasm says which those are, for each kind.
import { type Shape, writeList } from "./json-writer.js";
import { call, type Handle } from "./runtime.js";

/** As the wasm describes them: `true` for a whole value. A key that ends in `/` is a prefix. */
type Fields = true | { [key: string]: Fields };

/** Below this, asking for the fields costs more than it saves. */
const FEW_OBJECTS = 32;
const MOST_KINDS = 1000;

const shapesWithoutPolicy = new Map<string, Shape>();

/** The input as JSON, unless it is not worth the trouble. */
export function lean(input: object, policy?: Handle): Uint8Array | undefined {
  const objects = Array.isArray(input) ? input : (input as { items?: unknown }).items;
  if (!Array.isArray(objects) || objects.length < FEW_OBJECTS || "toJSON" in input) return undefined;
  // A policy's expressions may read any field of their kinds.
  const shapes = policy ? new Map<string, Shape>() : shapesWithoutPolicy;
  if (shapes.size > MOST_KINDS) shapes.clear();
  const shapeOf = (apiVersion: string, kind: string): Shape => {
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
  const shapeOfItem = (item: unknown): Shape => {
    const object = item as typeof list | null;
    const [apiVersion, kind] = [object?.apiVersion ?? list.apiVersion, object?.kind ?? listedKind];
    return typeof apiVersion === "string" && typeof kind === "string" && /^\w+$/.test(kind)
      ? shapeOf(apiVersion, kind)
      : true;
  };
  if (Array.isArray(input)) return writeList("", objects, shapeOfItem, "");
  // The items go last, in the place of the `0}` that ends this.
  const envelope = JSON.stringify({
    ...Object.fromEntries(Object.entries(input).filter(([key]) => key !== "items")),
    items: 0,
  });
  return writeList(envelope.slice(0, -2), objects, shapeOfItem, "}");
}

function compile(fields: Fields): Shape {
  if (fields === true) return true;
  const keys = new Map(Object.entries(fields).map(([key, inner]) => [key, compile(inner)]));
  return { keys, prefixes: Object.keys(fields).filter((key) => key.endsWith("/")) };
}
