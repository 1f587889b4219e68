// Replays watch events, as `kubectl get --watch --output-watch-events -o json` writes them.
import { type CompiledPolicy, Tracker } from "kverdict/slim";

import type { Moment } from "../protocol.js";
import { jsonDocuments, type Manifest, type Show, type Source } from "./source.js";

interface WatchEvent {
  type: string;
  object: Manifest;
}

export function isRecording(bytes: Uint8Array): boolean {
  return /^\s*\{\s*"(type"\s*:\s*"(ADDED|MODIFIED|DELETED|BOOKMARK)"|object"\s*:)/.test(
    new TextDecoder().decode(bytes.subarray(0, 200)),
  );
}

/** Events carry no time, so each is taken to be as late as the latest moment that any so far has mentioned. */
function timesOf(events: WatchEvent[]): string[] {
  let latest = "1970-01-01T00:00:00Z";
  return events.map((event) => {
    const moments = JSON.stringify(event).matchAll(/(?:Time|"time|creationTimestamp)":"(\d{4}-\d\d-\d\dT[\d:]{8}Z)"/g);
    for (const [, time = ""] of moments) if (time > latest) latest = time;
    return latest;
  });
}

export function recording(bytes: Uint8Array, show: Show): Source {
  const events = jsonDocuments(new TextDecoder().decode(bytes)) as WatchEvent[];
  const times = timesOf(events);
  const kinds = new Map(events.map(({ object: { apiVersion = "", kind = "" } }) => [kind, { apiVersion, kind }]));
  let played = 0;
  let timeline: { policy?: CompiledPolicy; moments: Moment[] } | undefined;

  function play<Result>(
    count: number,
    policy: CompiledPolicy | undefined,
    conclude: (tracker: Tracker, moments: Moment[]) => Result,
  ): Result {
    const tracker = new Tracker({ now: times[0], policy, related: true });
    try {
      for (const query of kinds.values()) if (query.apiVersion && query.kind) tracker.replace(query, []);
      const moments = events.slice(0, count).map((event, index) => {
        tracker.tick(times[index]);
        const label = `${event.type} ${event.object.kind}/${event.object.metadata?.name}`;
        return { label, status: tracker.apply(event).status };
      });
      return conclude(tracker, moments);
    } finally {
      tracker.free();
    }
  }

  const now = () => times[played - 1] ?? new Date().toISOString();
  return {
    judge({ policy, position }) {
      if (!timeline || timeline.policy !== policy)
        timeline = { policy, moments: play(events.length, policy, (_, moments) => moments) };
      played = Math.min(position, events.length);
      show({ report: play(played, policy, (tracker) => tracker.report()), now: now(), timeline: timeline.moments });
    },
    async objects() {
      const present = new Map<string, Manifest>();
      for (const { type, object } of events.slice(0, played)) {
        const key = [object.kind, object.metadata?.namespace, object.metadata?.name].join("/");
        if (type === "DELETED") present.delete(key);
        else if (type === "ADDED" || type === "MODIFIED") present.set(key, object);
      }
      return { input: [...present.values()], now: now(), complete: true };
    },
  };
}
