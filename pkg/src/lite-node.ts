import { readFrom } from "./file.js";

export * from "./core.js";

readFrom(new URL("../kverdict-lite.wasm", import.meta.url));
