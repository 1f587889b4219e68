import { audit, compilePolicy, init, normalize, routes, selectorPatches } from "kverdict/slim";

import { type Argument, type Call, keyOf, messageOf, type Method, type Reply, type Requests } from "../protocol.js";
import { live } from "./live.js";
import { decode, manifestOf, toYaml } from "./manifests.js";
import { isRecording, recording } from "./recording.js";
import { snapshot } from "./snapshot.js";
import type { Criteria, Show, Source } from "./source.js";

const criteria: Criteria = { complete: false, position: Infinity };
let source: Source | undefined;

const reply = (message: Reply): void => postMessage(message);
const show: Show = (scene) => reply({ scene });

function use(next: Source): void {
  source?.close?.();
  (source = next).judge(criteria);
}

function objects(): ReturnType<Source["objects"]> {
  return source?.objects() ?? Promise.reject(new Error("nothing is open"));
}

async function join(blobs: Blob[]): Promise<Uint8Array> {
  const files = await Promise.all(blobs.map(async (blob) => new Uint8Array(await blob.arrayBuffer())));
  if (files.length === 1 && files[0]) return files[0];
  const texts = files.map(decode);
  return new TextEncoder().encode(texts.join(texts.every((text) => /^\s*[{[]/.test(text)) ? "\n" : "\n---\n"));
}

const methods: { [M in Method]: (argument: Argument<M>) => Promise<ReturnType<Requests[M]>> } = {
  async open({ blobs, now }) {
    const bytes = await join(blobs);
    use(isRecording(bytes) ? recording(bytes, show) : snapshot(bytes, now, show));
  },
  watch: async (namespace) => use(live(namespace, show)),
  async configure({ policy, ...rest }) {
    Object.assign(criteria, rest);
    if (policy !== undefined) {
      const [former, isBlank] = [criteria.policy, policy.replace(/#.*/g, "").trim() === ""];
      criteria.policy = isBlank ? undefined : compilePolicy(policy);
      former?.free();
    }
    source?.judge(criteria);
  },
  async selectors() {
    const { input, now, complete } = await objects();
    return selectorPatches(input, { now, complete });
  },
  async routes(service) {
    const { services, assumptions } = routes((await objects()).input);
    return { assumptions, service: services.find(({ object }) => keyOf(object) === keyOf(service)) };
  },
  async audit() {
    const { input, now, complete } = await objects();
    return audit(input, { now, complete });
  },
  manifest: async (object) => manifestOf((await objects()).input, object),
  async normalize(manifest) {
    const report = normalize(manifest);
    return { ...report, texts: report.results.map(({ normalized }) => (normalized ? toYaml(normalized) : "")) };
  },
};

onmessage = async ({ data: { id, method, argument } }: MessageEvent<Call>) => {
  try {
    await init("kverdict.wasm");
    reply({ id, result: await methods[method](argument as never) });
  } catch (error) {
    reply({ id, error: messageOf(error) });
  }
};
