/// <reference types="node" />
import { createRequire } from "node:module";

import { provide } from "./runtime.js";

/** In Node, reading the wasm from its file halves the start: there is no base64 to parse and decode. */
export function readFrom(file: URL): void {
  // Importing `node:fs` would load its streams and promises too.
  const { readFileSync } = createRequire(file)("node:fs") as typeof import("node:fs");
  provide(() => new WebAssembly.Module(readFileSync(file)));
}
