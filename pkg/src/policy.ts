import { KverdictError } from "./error.js";
import type { PolicyDefinition } from "./generated/types.js";
import { toBytes } from "./input.js";
import { DISPOSE, Handle } from "./runtime.js";

/** A policy as typed values, or as JSON or YAML. */
export type PolicySource = PolicyDefinition | string | Uint8Array | ArrayBuffer;

/** `Disposable`, where the project's TypeScript libraries have `Symbol.dispose`. */
export type MaybeDisposable = SymbolConstructor extends { dispose: infer Key extends symbol }
  ? Record<Key, () => void>
  : unknown;

/** A policy that has been checked and compiled, for any number of checks. */
export interface CompiledPolicy extends Extract<MaybeDisposable & object, object> {
  /** Releases its memory at once, as `using` does. Otherwise the garbage collector will. */
  free(): void;
}

/** Registered, so that each entry of the package can compile anew a policy that another made. */
const SOURCE = Symbol.for("kverdict.policy.source");

const handles = new WeakMap<object, Handle>();

function compile(policy: Uint8Array): Handle {
  return new Handle({ operation: "compilePolicy", files: { policy } });
}

/**
 * Checks and compiles a policy.
 * @throws {KverdictError} `InvalidPolicy`, with the position of the fault.
 */
export function compilePolicy(source: PolicySource): CompiledPolicy {
  let bytes: Uint8Array | undefined = Uint8Array.from(toBytes(source, "policy"));
  const free = () => {
    handles.get(policy)?.free();
    bytes = undefined;
  };
  const policy = { free, [DISPOSE]: free, [SOURCE]: () => bytes };
  handles.set(policy, compile(bytes));
  return policy as unknown as CompiledPolicy;
}

/** Runs `work` with the policy's handle, if there is a policy. */
export function underPolicy<Result>(
  policy: PolicySource | CompiledPolicy | undefined,
  work: (handle?: Handle) => Result,
): Result {
  if (policy === undefined) return work();
  const source = (policy as { [SOURCE]?: () => Uint8Array | undefined } | null)?.[SOURCE];
  if (source) {
    const bytes = source();
    if (!bytes) throw new KverdictError("InvalidPolicy", "the policy has been freed");
    if (handles.get(policy as object)?.isLost !== false) handles.set(policy as object, compile(bytes));
    return work(handles.get(policy as object));
  }
  const handle = compile(toBytes(policy, "policy"));
  try {
    return work(handle);
  } finally {
    handle.free();
  }
}
