import { useEffect, useState } from "preact/hooks";

import { ask } from "../client.js";
import type { Moment } from "../protocol.js";
import { SIGNS } from "./common.js";

const STEP_MS = 350;

export function Timeline({ moments, now }: { moments: Moment[]; now: string }) {
  const [position, setPosition] = useState(moments.length);
  const [isPlaying, setPlaying] = useState(false);
  useEffect(() => {
    void ask("configure", { position });
    if (position >= moments.length) setPlaying(false);
    const timer =
      isPlaying && position < moments.length ? setTimeout(() => setPosition(position + 1), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [position, isPlaying]);

  const starts = moments.flatMap(({ status }, index) =>
    status === moments[index - 1]?.status ? [] : [{ status, index }],
  );
  const toggle = () => {
    if (!isPlaying && position >= moments.length) setPosition(1);
    setPlaying(!isPlaying);
  };
  return (
    <section class="timeline" aria-label="Timeline">
      <button onClick={toggle}>{isPlaying ? "Pause" : "Play"}</button>
      <div class="track">
        <div class="phases">
          {starts.map(({ status, index }, order) => (
            <button
              class={status}
              style={{ flexGrow: (starts[order + 1]?.index ?? moments.length) - index }}
              aria-label={`${status} from event ${index + 1}`}
              onClick={() => setPosition(index + 1)}
            >
              {SIGNS[status]} {status}
            </button>
          ))}
        </div>
        <input
          type="range"
          aria-label="Event"
          min={1}
          max={moments.length}
          value={position}
          onInput={(event) => setPosition(event.currentTarget.valueAsNumber)}
        />
      </div>
      <p class="muted">
        {position} of {moments.length} at {now.slice(11, 19)}: {moments[position - 1]?.label}
      </p>
    </section>
  );
}
