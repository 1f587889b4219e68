// Objects as YAML for people. kverdict itself reads the bytes; this only finds and shows one of them.
import type { ObjectRef } from "kverdict/slim";
import { parseAllDocuments, stringify } from "yaml";

import { jsonDocuments, type Manifest } from "./source.js";

const SERVER_FIELDS = ["managedFields", "uid", "resourceVersion", "generation", "creationTimestamp"];

/** The text of a file, however it was saved. */
export function decode(bytes: Uint8Array): string {
  const encoding =
    bytes[0] === 0xff || bytes[1] === 0 ? "utf-16le" : bytes[0] === 0xfe || bytes[0] === 0 ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

function documents(input: Uint8Array | object[]): unknown[] {
  if (Array.isArray(input)) return input;
  const text = decode(input);
  try {
    return jsonDocuments(text);
  } catch {
    return parseAllDocuments(text, { version: "1.1", schema: "core" }).map((document) => document.toJS() as unknown);
  }
}

function flatten(value: unknown, list?: Manifest): Manifest[] {
  if (Array.isArray(value)) return value.flatMap((item) => flatten(item, list));
  if (typeof value !== "object" || value === null) return [];
  const object = value as Manifest;
  if (object.items) return flatten(object.items, object);
  return [{ apiVersion: list?.apiVersion, kind: list?.kind?.replace(/List$/, ""), ...object }];
}

/** The object as someone would have written it: without its status, and what the server adds to its metadata. */
export function manifestOf(input: Uint8Array | object[], { kind, namespace, name }: ObjectRef): string {
  const isIt = ({ kind: own, metadata }: Manifest) =>
    own === kind && metadata?.name === name && (metadata.namespace ?? namespace) === namespace;
  const found = flatten(documents(input)).find(isIt);
  if (!found) return "";
  const metadata = Object.fromEntries(
    Object.entries(found.metadata ?? {}).filter(([key]) => !SERVER_FIELDS.includes(key)),
  );
  const annotations = Object.entries(metadata.annotations ?? {}).filter(
    ([key]) => !key.endsWith("/last-applied-configuration"),
  );
  metadata.annotations = annotations.length > 0 ? Object.fromEntries(annotations) : undefined;
  return toYaml({ ...found, metadata, status: undefined });
}

/** A Secret's data, which its annotations can repeat, is never shown. */
export function toYaml(object: unknown): string {
  const { apiVersion, kind, metadata, ...rest } = object as Manifest;
  if (kind !== "Secret") return stringify({ apiVersion, kind, metadata, ...rest }, { version: "1.1" });
  const bare = { apiVersion, kind, metadata: { ...metadata, annotations: undefined }, type: rest.type };
  return `# Its data and annotations are hidden.\n${stringify(bare)}`;
}
