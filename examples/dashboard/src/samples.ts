export interface Sample {
  file: string;
  title: string;
  /** The moment at which a snapshot was taken. */
  now?: string;
}

export const SNAPSHOTS: Sample[] = [
  { file: "shop.json", title: "An image that cannot be pulled", now: "2026-12-25T09:35:00Z" },
  { file: "blue-green.yaml", title: "A blue-green Rollout, about to switch" },
  { file: "local-traffic.yaml", title: "Traffic dropped on two nodes" },
];

export const RECORDINGS: Sample[] = [
  { file: "first-install.jsonl", title: "A first install" },
  { file: "rolling-update.jsonl", title: "A rolling update" },
  { file: "stuck-rollout.jsonl", title: "A stuck rollout" },
  { file: "selector-typo.jsonl", title: "A typo in a selector" },
  { file: "scale-to-zero.jsonl", title: "Scaling to zero" },
  { file: "service-deleted.jsonl", title: "A deleted Service" },
];
