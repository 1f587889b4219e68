import { check } from "kverdict/slim";

import type { Show, Source } from "./source.js";

export function snapshot(input: Uint8Array, time: string | undefined, show: Show): Source {
  const now = time ?? new Date().toISOString();
  let isComplete = false;
  return {
    judge({ policy, complete }) {
      isComplete = complete;
      show({ report: check(input, { now, policy, complete, related: true }), now });
    },
    objects: async () => ({ input, now, complete: isComplete }),
  };
}
