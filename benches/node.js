// One of Node's entries in benches/hosts.js. Each line of standard input is a number of runs.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [mode, file] = process.argv.slice(2);
const { check } = await import(mode === "lite" ? "kverdict/lite" : "kverdict");
const bytes = readFileSync(file);
// Decoding to a string is left out of the peer's time, which favours the peer.
const text = mode === "parse" ? bytes.toString() : undefined;
const list = mode === "objects" || mode === "stringified" ? JSON.parse(bytes) : undefined;
const judge = (input) => check(input, { complete: true }).verdicts;

const work = {
  parse: () => JSON.parse(text).items,
  bytes: () => judge(bytes),
  lite: () => judge(bytes),
  objects: () => judge(list.items),
  stringified: () => judge(JSON.stringify(list.items)),
}[mode];

for await (const line of createInterface(process.stdin)) {
  const [runs, start] = [Number(line), performance.now()];
  let objects;
  for (let run = 0; run < runs; run++) objects = work().length;
  const ms = (performance.now() - start) / runs;
  globalThis.gc();
  console.log(JSON.stringify({ ms, objects, peakMB: (process.resourceUsage().maxRSS * 1024) / 1e6 }));
}
