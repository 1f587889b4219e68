import wasm from "./generated/lite-wasm.js";
import { inline } from "./inline.js";

export * from "./core.js";

inline(wasm);
