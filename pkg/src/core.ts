// What every entry has.
export { check, type CheckOptions, type ConditionOptions, type EvidenceSource, toCondition } from "./check.js";
export { type ErrorCode, KverdictError } from "./error.js";
export type * from "./generated/types.js";
export type { Input } from "./input.js";
export { type CompiledPolicy, compilePolicy, type PolicySource } from "./policy.js";
export { Tracker } from "./tracker.js";
export { watch, type WatchOptions, type WatchState } from "./watch.js";
