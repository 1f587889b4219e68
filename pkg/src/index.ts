import wasm from "./generated/full-wasm.js";
import { inline } from "./inline.js";

export * from "./full.js";

inline(wasm);
