// Feeds a Tracker from the API server, with nothing but fetch.
import { KverdictError } from "./error.js";
import type { Query, Update } from "./generated/types.js";
import type { Tracker } from "./tracker.js";

export interface WatchOptions {
  /** The collection, such as `/api/v1/namespaces/shop/pods`. The query's name and selector are added to it. */
  url: string | URL;
  /** Gets every update, those that the passing of time brings included. */
  onUpdate?: (update: Update) => void;
  /** Gets each change of the connection. */
  onState?: (state: WatchState, cause?: Error) => void;
  /** Ends the watch. */
  signal?: AbortSignal;
  /** For adding credentials, or going through a dashboard's own proxy. */
  fetch?: (url: string, init: { signal: AbortSignal; headers: Record<string, string> }) => Promise<Response>;
}

/** In all but `live` it keeps trying. `absent` means that the server has no such kind, so that there are none. */
export type WatchState = "live" | "disconnected" | "forbidden" | "absent";

/** The server ends each watch after this long, and a connection that is silent for longer is dead. */
const WATCH_SECONDS = 50;
const PATIENCE_MS = 65_000;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 8000;
const POLL_MS = 2000;
const NEWLINE = 0x0a;

class Refusal extends Error {
  constructor(readonly status: number) {
    super(`the server answered ${status}`);
  }
}

/** What a callback or the Tracker threw, which no retry would mend. */
class Fatal extends Error {}

/**
 * Lists a query into a Tracker and then watches it, listing again when the watch expires or breaks.
 * It resolves when `signal` is aborted, and rejects only with what the Tracker or a callback throws.
 */
export async function watch(tracker: Tracker, query: Query, options: WatchOptions): Promise<void> {
  const follower = new Follower(tracker, query, options);
  try {
    await follower.run();
  } catch (error) {
    throw error instanceof Fatal ? error.cause : error;
  } finally {
    follower.stop();
  }
}

class Follower {
  private state?: WatchState;
  private delay = FIRST_RETRY_MS;
  private readonly stopped = new AbortController();
  private failure?: Fatal;
  private timer?: ReturnType<typeof setTimeout>;
  readonly stop = (): void => {
    clearTimeout(this.timer);
    this.options.signal?.removeEventListener("abort", this.stop);
    this.stopped.abort();
  };

  constructor(
    private readonly tracker: Tracker,
    private readonly query: Query,
    private readonly options: WatchOptions,
  ) {}

  async run(): Promise<void> {
    if (this.options.signal?.aborted) return;
    this.options.signal?.addEventListener("abort", this.stop);
    while (!this.stopped.signal.aborted) {
      try {
        await this.listAndWatch();
      } catch (error) {
        if (error instanceof Fatal) throw error;
        if (!this.stopped.signal.aborted) this.recover(error);
      }
      await this.pause(this.delay);
      this.delay = Math.min(this.delay * 2, SLOWEST_RETRY_MS);
    }
    if (this.failure) throw this.failure;
  }

  private recover(error: unknown): void {
    const status = error instanceof Refusal ? error.status : undefined;
    if (status === 410) return;
    if (status === 403) this.feed(() => this.tracker.deny(this.query));
    if (status === 404) this.feed(() => this.tracker.replace(this.query, []));
    const cause = error instanceof Error ? error : new Error(String(error));
    this.announce(status === 403 ? "forbidden" : status === 404 ? "absent" : "disconnected", cause);
  }

  /** Returns when a new list is needed. */
  private async listAndWatch(): Promise<void> {
    const chunks: Uint8Array[] = [];
    for await (const chunk of this.request({})) chunks.push(chunk);
    const listed = this.feed(() => this.tracker.replace(this.query, join(chunks)));
    if (listed.relist) throw new Error(listed.errors[0]?.message);
    this.announce("live");
    try {
      await this.follow(listed.resourceVersion ?? "");
    } catch (error) {
      // Some roles, and some aggregated APIs, can list and not watch. Listing again is then a poll.
      if (!(error instanceof Refusal && [403, 405].includes(error.status))) throw error;
      this.delay = POLL_MS;
    }
  }

  private async follow(resourceVersion: string): Promise<void> {
    for (; ; await this.pause(FIRST_RETRY_MS)) {
      const parameters = { watch: "true", allowWatchBookmarks: "true", timeoutSeconds: `${WATCH_SECONDS}` };
      for await (const lines of wholeLines(this.request({ ...parameters, resourceVersion }))) {
        const update = this.feed(() => this.tracker.apply(lines, this.query));
        if (update.relist) return;
        resourceVersion = update.resourceVersion ?? resourceVersion;
      }
      this.delay = FIRST_RETRY_MS;
    }
  }

  private async *request(parameters: Record<string, string>): AsyncGenerator<Uint8Array> {
    const { name, labelSelector, apiVersion, kind } = this.query;
    const [path, given] = String(this.options.url).split("?", 2);
    const search = new URLSearchParams(given);
    for (const [key, value] of Object.entries(parameters)) search.set(key, value);
    if (labelSelector) search.set("labelSelector", labelSelector);
    if (name) search.set("fieldSelector", `metadata.name=${name.replace(/[\\,=]/g, "\\$&")}`);
    const partial = `;as=PartialObjectMetadata${parameters.watch ? "" : "List"};g=meta.k8s.io;v=v1`;
    const headers = { Accept: `application/json${apiVersion === "v1" && kind === "Secret" ? partial : ""}` };

    this.stopped.signal.throwIfAborted();
    const connection = new AbortController();
    const abort = () => connection.abort();
    this.stopped.signal.addEventListener("abort", abort);
    let silence = setTimeout(abort, PATIENCE_MS);
    try {
      const response = await (this.options.fetch ?? fetch)(`${path}?${search}`, { signal: connection.signal, headers });
      if (!response.ok || !response.body) throw new Refusal(response.status);
      const reader = response.body.getReader();
      connection.signal.addEventListener("abort", () => void reader.cancel().catch(() => undefined));
      for (let next = await reader.read(); !next.done; next = await reader.read()) {
        clearTimeout(silence);
        silence = setTimeout(abort, PATIENCE_MS);
        yield next.value;
      }
      connection.signal.throwIfAborted();
    } finally {
      clearTimeout(silence);
      this.stopped.signal.removeEventListener("abort", abort);
      abort();
    }
  }

  private feed(change: () => Update): Update {
    this.stopped.signal.throwIfAborted();
    return fatally(() => {
      const update = change();
      this.options.onUpdate?.(update);
      clearTimeout(this.timer);
      if (update.recheckAt) {
        // A timer cannot be set further ahead than 24 days.
        const delay = Math.min(Math.max(Date.parse(update.recheckAt) - Date.now(), 0) + 1, 2 ** 30);
        this.timer = setTimeout(() => this.tick(), delay);
      }
      return update;
    });
  }

  private tick(): void {
    try {
      this.feed(() => this.tracker.tick());
    } catch (error) {
      if (error instanceof Fatal) this.failure = error;
      this.stop();
    }
  }

  private announce(state: WatchState, cause?: Error): void {
    if (state !== this.state) fatally(() => this.options.onState?.((this.state = state), cause));
    this.state = state;
  }

  private pause(milliseconds: number): Promise<void> {
    const { signal } = this.stopped;
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        signal.removeEventListener("abort", wake);
        resolve();
      };
      const timer = setTimeout(wake, signal.aborted ? 0 : milliseconds);
      signal.addEventListener("abort", wake);
    });
  }
}

function fatally<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw new Fatal(cause instanceof KverdictError ? cause.code : "a callback threw", { cause });
  }
}

/** Regroups chunks so that each ends with an event. They stay bytes, as a chunk can end within a character. */
async function* wholeLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let pending: Uint8Array[] = [];
  for await (const chunk of chunks) {
    const end = chunk.lastIndexOf(NEWLINE) + 1;
    if (end > 0) {
      const lines = join([...pending, chunk.subarray(0, end)]);
      pending = [];
      if (lines.some((byte) => byte > 0x20)) yield lines;
    }
    pending.push(chunk.subarray(end));
  }
}

function join(chunks: Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    joined.set(chunk, offset);
    offset += chunk.length;
  }
  return joined;
}
