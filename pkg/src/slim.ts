export * from "./full.js";
export { init, type WasmSource } from "./init.js";
