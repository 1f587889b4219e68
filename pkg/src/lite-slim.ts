export * from "./core.js";
export { init, type WasmSource } from "./init.js";
