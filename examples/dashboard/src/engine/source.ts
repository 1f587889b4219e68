import type { CompiledPolicy } from "kverdict/slim";

import type { Scene } from "../protocol.js";

export interface Criteria {
  policy?: CompiledPolicy;
  complete: boolean;
  position: number;
}

/** Where objects come from: files, a recording, or a cluster. */
export interface Source {
  /** Called at first, and whenever a setting changes. */
  judge(criteria: Criteria): void;
  /** The present objects, for the operations other than `check`. */
  objects(): Promise<{ input: Uint8Array | object[]; now: string; complete: boolean }>;
  close?(): void;
}

export type Show = (scene: Scene) => void;

export interface Manifest {
  apiVersion?: string;
  kind?: string;
  metadata?: { name?: string; namespace?: string; [key: string]: unknown };
  items?: Manifest[];
  [key: string]: unknown;
}

/** JSON documents that follow one another, each starting in the first column. */
export function jsonDocuments(text: string): unknown[] {
  return text
    .trim()
    .split(/\n(?=\{)/)
    .map((document) => JSON.parse(document) as unknown);
}
