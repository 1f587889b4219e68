import { useEffect, useState } from "preact/hooks";

import { type Argument, messageOf, type Method, type Reply, type Requests, type Scene } from "./protocol.js";

const worker = new Worker("worker.js", { type: "module" });
const pending = new Map<number, { resolve(result: never): void; reject(error: Error): void }>();
let nextId = 0;
let listener: (scene: Scene) => void = () => undefined;

worker.onmessage = ({ data }: MessageEvent<Reply>) => {
  if ("scene" in data) return listener(data.scene);
  if (data.error === undefined) pending.get(data.id)?.resolve(data.result as never);
  else pending.get(data.id)?.reject(new Error(data.error));
  pending.delete(data.id);
};

export function onScene(receive: (scene: Scene) => void): void {
  listener = receive;
}

export function ask<M extends Method>(method: M, argument: Argument<M>): Promise<ReturnType<Requests[M]>> {
  return new Promise((resolve, reject) => {
    pending.set(nextId, { resolve, reject });
    worker.postMessage({ id: nextId++, method, argument });
  });
}

export interface Answer<Result> {
  result?: Result;
  error?: string;
}

/** The worker's answer, asked for again when the argument or `version` changes. The old one stays meanwhile. */
export function useAnswer<M extends Method>(
  method: M,
  argument: Argument<M>,
  version?: unknown,
): Answer<ReturnType<Requests[M]>> {
  const [answer, setAnswer] = useState<Answer<ReturnType<Requests[M]>>>({});
  const [queue] = useState({ last: Promise.resolve(), latest: 0 });
  useEffect(() => {
    // One at a time, and only the latest of those that wait: a live scene can change faster than it is answered.
    const turn = ++queue.latest;
    queue.last = queue.last.then(async () => {
      if (turn !== queue.latest) return;
      setAnswer(
        await ask(method, argument).then(
          (result) => ({ result }),
          (error) => ({ error: messageOf(error) }),
        ),
      );
    });
  }, [method, JSON.stringify(argument), version]);
  return answer;
}
