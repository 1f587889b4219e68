// Writes the wanted parts of plain values as JSON bytes. Copying those parts for `JSON.stringify` takes twice as long.

/** `true` for a whole value. A list stands for its elements. */
export type Shape = true | { keys: Map<string, Shape>; prefixes: string[] };

const code = (character: string): number => character.charCodeAt(0);
const [QUOTE, BACKSLASH, COMMA, COLON] = [code('"'), code("\\"), code(","), code(":")];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [code("["), code("]"), code("{"), code("}")];

/** Of one Kubernetes object, without what no rule reads. */
const USUAL_BYTES = 1500;

// One for all calls: an engine drops its optimized code along with the last instance of a class.
const out = { buffer: new Uint8Array(), length: 0 };

/** `before`, then a list of the values, each in its own shape, then `after`. */
export function writeList(
  before: string,
  values: unknown[],
  shapeOf: (value: unknown) => Shape,
  after: string,
): Uint8Array {
  // A getter or a `toJSON` may call this again.
  const interrupted = { ...out };
  Object.assign(out, { buffer: new Uint8Array(values.length * USUAL_BYTES), length: 0 });
  try {
    json(before);
    list(values, shapeOf);
    json(after);
    return out.buffer.subarray(0, out.length);
  } finally {
    Object.assign(out, interrupted);
  }
}

/** A value of another type than its shape expects is kept, so that it is reported as it would have been. */
function write(value: unknown, shape: Shape): void {
  if (typeof value === "string") string(value);
  else if (typeof value !== "object" || value === null || typeof (value as Date).toJSON === "function") {
    // What has no JSON form becomes null, which to a rule is the same as absent.
    json((JSON.stringify(value) as string | undefined) ?? "null");
  } else if (Array.isArray(value)) list(value, () => shape);
  else if (value instanceof String || value instanceof Number || value instanceof Boolean) json(JSON.stringify(value));
  else object(value as Record<string, unknown>, shape);
}

function list(values: unknown[], shapeOf: (value: unknown) => Shape): void {
  byte(OPEN_LIST);
  for (let index = 0; index < values.length; index++) {
    if (index > 0) byte(COMMA);
    write(values[index], shapeOf(values[index]));
  }
  byte(CLOSE_LIST);
}

function object(fields: Record<string, unknown>, shape: Shape): void {
  let hasWritten = false;
  let hasSkipped = false;
  byte(OPEN_OBJECT);
  for (const key in fields) {
    if (!Object.prototype.hasOwnProperty.call(fields, key)) continue;
    const inner = shape === true || (shape.keys.get(key) ?? hasPrefix(key, shape.prefixes));
    const value = inner ? fields[key] : undefined;
    if (inner && value !== undefined) {
      if (hasWritten) byte(COMMA);
      string(key);
      byte(COLON);
      write(value, inner);
      hasWritten = true;
    }
    hasSkipped ||= !inner;
  }
  // An empty object passes for an empty list, so one that is not empty must not become so.
  if (hasSkipped && !hasWritten) json('"":0');
  byte(CLOSE_OBJECT);
}

function hasPrefix(key: string, prefixes: string[]): boolean {
  for (const prefix of prefixes) if (key.startsWith(prefix)) return true;
  return false;
}

function string(text: string): void {
  const buffer = reserve(text.length + 2);
  let end = out.length;
  buffer[end++] = QUOTE;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (unit < 0x20 || unit > 0x7f || unit === QUOTE || unit === BACKSLASH) return json(JSON.stringify(text));
    buffer[end++] = unit;
  }
  buffer[end++] = QUOTE;
  out.length = end;
}

function json(text: string): void {
  const buffer = reserve(3 * text.length);
  let index = 0;
  while (index < text.length && text.charCodeAt(index) <= 0x7f) buffer[out.length++] = text.charCodeAt(index++);
  if (index < text.length)
    out.length += new TextEncoder().encodeInto(text.slice(index), buffer.subarray(out.length)).written;
}

function byte(byte: number): void {
  reserve(1)[out.length++] = byte;
}

function reserve(more: number): Uint8Array {
  if (out.length + more > out.buffer.length) {
    const written = out.buffer.subarray(0, out.length);
    out.buffer = new Uint8Array(2 * (out.length + more));
    out.buffer.set(written);
  }
  return out.buffer;
}
