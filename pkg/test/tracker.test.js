import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { compilePolicy, Tracker, watch } from "../dist/esm/index.js";
import { root } from "./support.js";

const now = "2026-12-25T12:00:00Z";
const { items } = JSON.parse(readFileSync(`${root}/examples/shop.json`));
const dispose = Symbol.dispose ?? Symbol.for("Symbol.dispose");
const maps = { apiVersion: "v1", kind: "ConfigMap", namespace: "shop" };
const map = (name, resourceVersion) => ({ ...maps, metadata: { name, namespace: "shop", resourceVersion } });
const names = (tracker) => tracker.report().verdicts.map(({ object }) => object.name);

test("each method reaches the Tracker", () => {
  const policy = compilePolicy("rules: [{match: {kind: Service}, require: Reachable}]");
  const tracker = new Tracker({ now, policy, namespace: "shop", targets: ["svc/api"] });
  policy[dispose]();
  assert.deepEqual(tracker.needs(), [{ apiVersion: "v1", kind: "Service", namespace: "shop", name: "api" }]);
  tracker.deny(tracker.needs()[0]);
  assert.equal(tracker.outlook().prospect, "Blocked");

  tracker.apply(items);
  const { object, probes } = tracker.report().verdicts.find(({ decisive }) => decisive);
  assert.deepEqual(tracker.history(object), { firstSeen: now, statusChanged: now });
  const update = tracker.setEvidence({ results: [{ ...probes[0], time: now, outcome: "Success" }] });
  assert.deepEqual([update.status, update.recheckAt], ["Ready", "2026-12-25T12:05:00Z"]);
  assert.equal(tracker.tick(update.recheckAt).status, "Unknown");
  assert.equal(tracker.replace({ apiVersion: "v1", kind: "Service" }, []).status, "Missing");
  assert.equal(tracker.history(object), undefined);
  assert.equal(tracker.expect(object).status, "Progressing");
  assert.equal(tracker.expectWritten(map("a", "1")).changes[0].verdict.reason, "StaleStatus");

  assert.throws(() => tracker.replace({ kind: "Pod" }, []), { code: "InvalidOption" });
  tracker[dispose]();
  tracker.free();
  assert.throws(() => tracker.report(), { code: "TrackerLost", message: /freed/ });
});

test("it reads the clock until it is given a time", () => {
  const [tracker, start] = [new Tracker(), Date.now()];
  const seen = (name) => tracker.apply(map(name, "1")) && tracker.history({ ...maps, name }).firstSeen;
  assert.ok(Date.parse(seen("a")) >= start);
  tracker.tick("2001-01-01T00:00:00Z");
  assert.equal(seen("b"), "2001-01-01T00:00:00Z");
});

test("after a trap the next call works, a policy recovers, and a Tracker says that it is lost", async (t) => {
  // No input is known to cause a trap, so the test spoils the memory of an instance of its own.
  const { mock } = t.mock.method(WebAssembly, "Instance");
  const { check, compilePolicy, Tracker } = await import("../dist/esm/lite.js");
  const [tracker, policy] = [new Tracker(), compilePolicy({ rules: [{ ignore: true }] })];
  new Uint8Array(mock.calls[0].result.exports.memory.buffer).fill(0xff);
  assert.throws(() => check(items), { code: "Trap" });
  assert.equal(check(items, { policy }).status, "Ready");
  assert.throws(() => tracker.apply(items), { code: "TrackerLost", message: /trap/ });
  const next = new Tracker();
  tracker.free();
  assert.equal(next.apply(items).status, "Failed");
});

async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    assert.ok(tries < 2000, `never true: ${condition}`);
    await sleep(10);
  }
}

test("watch reads events across chunks, resumes, and lists again when the watch expires", async () => {
  const line = (type, object) => `${JSON.stringify({ type, object })}\n`;
  const list = (resourceVersion, ...items) => JSON.stringify({ metadata: { resourceVersion }, items });
  const script = [
    [503, ""],
    [200, list("1", map("a", "1"))],
    [200, line("ADDED", map("é", "2")) + line("BOOKMARK", map("", "3")) + line("ADDED", map("cut", "4")).slice(0, 30)],
    [200, line("ERROR", { kind: "Status", apiVersion: "v1", code: 410, message: "too old" })],
    [200, list("8", map("é", "2"))],
    [410, ""],
    [403, ""],
    [404, ""],
  ];
  const [requests, states, seen] = [[], [], []];
  const server = createServer(async (request, response) => {
    requests.push(new URL(request.url, "http://localhost").searchParams);
    const [status, body] = script.shift() ?? [404, ""];
    response.writeHead(status);
    for (const byte of Buffer.from(body))
      await new Promise((sent) => response.write(Uint8Array.of(byte), () => setImmediate(sent)));
    response.end();
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));

  const [tracker, stop] = [new Tracker(), new AbortController()];
  const done = watch(
    tracker,
    { ...maps, labelSelector: "!old" },
    {
      url: `http://127.0.0.1:${server.address().port}/api/v1/namespaces/shop/configmaps`,
      signal: stop.signal,
      onState: (state) => states.push(state),
      onUpdate: ({ changes }) => changes.length > 0 && seen.push(names(tracker).join()),
    },
  );
  await until(() => states.includes("absent"));
  stop.abort();
  await done;
  server.close();
  assert.deepEqual(states, ["disconnected", "live", "forbidden", "absent"]);
  assert.deepEqual(seen, ["a", "a,é", "é", ""]);
  assert.deepEqual(
    requests.map((query) => query.get("resourceVersion")),
    [null, null, "1", "3", null, "8", null, null],
  );
  assert.ok(requests.every((query) => query.get("labelSelector") === "!old"));
});

test("watch ticks when a verdict is due, asks only for a Secret's metadata, and ends when the Tracker is lost", async () => {
  const secrets = { apiVersion: "v1", kind: "Secret", namespace: "shop" };
  const metadata = { name: "key", creationTimestamp: new Date().toISOString() };
  const fetch = async (url, { headers }) => {
    assert.match(headers.Accept, /PartialObjectMetadata/);
    return url.includes("watch") ? new Response(new ReadableStream()) : Response.json({ items: [{ metadata }] });
  };
  const tracker = new Tracker({ policy: { rules: [{ stableFor: "1s" }] } });
  tracker.apply({
    apiVersion: "v1",
    kind: "Namespace",
    metadata: { ...metadata, uid: "1" },
    status: { phase: "Active" },
  });
  const statuses = [];
  const onUpdate = ({ status }) => {
    statuses.push(status);
    if (status !== "Ready") return;
    tracker.free();
    tracker.report();
  };
  await assert.rejects(watch(tracker, secrets, { url: "/secrets", fetch, onUpdate }), { code: "TrackerLost" });
  assert.deepEqual([statuses[0], statuses.at(-1)], ["Progressing", "Ready"]);
});
