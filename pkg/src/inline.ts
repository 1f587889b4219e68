import { provide } from "./runtime.js";

interface Decoders {
  Buffer?: { from(text: string, encoding: "base64"): Uint8Array<ArrayBuffer> };
  Uint8Array: { fromBase64?(text: string): Uint8Array<ArrayBuffer> };
}

/** Inlined, the wasm needs no loader, no file system and no bundler configuration. */
export function inline(base64: string): void {
  provide(() => new WebAssembly.Module(decode(base64)));
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const host = globalThis as Decoders;
  const native = host.Uint8Array.fromBase64?.(base64) ?? host.Buffer?.from(base64, "base64");
  if (native) return native;
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
