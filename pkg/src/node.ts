import { readFrom } from "./file.js";

export * from "./full.js";

readFrom(new URL("../kverdict.wasm", import.meta.url));
