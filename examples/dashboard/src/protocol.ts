// What the page and its worker say to each other. All judging happens in the worker, so the page never freezes.
import type {
  AuditReport,
  NormalizeReport,
  ObjectRef,
  Report,
  RoutesReport,
  SelectorReport,
  Status,
  WatchState,
} from "kverdict";

export interface Settings {
  policy: string;
  /** Whether what a snapshot lacks does not exist. */
  complete: boolean;
  /** How many events of a recording have been played. */
  position: number;
}

/** One event of a recording, and the overall status after it. */
export interface Moment {
  label: string;
  status: Status;
}

export interface Scene {
  report: Report;
  now: string;
  timeline?: Moment[];
  /** For a live namespace, the state of each kind's watch. */
  connections?: Record<string, WatchState | "connecting">;
}

export interface Requests {
  open(files: { blobs: Blob[]; now?: string }): void;
  watch(namespace: string): void;
  /** Throws if the policy is invalid, and then keeps the last valid one. */
  configure(settings: Partial<Settings>): void;
  selectors(_: null): SelectorReport;
  routes(service: ObjectRef): Pick<RoutesReport, "assumptions"> & { service?: RoutesReport["services"][number] };
  audit(_: null): AuditReport;
  manifest(object: ObjectRef): string;
  normalize(manifest: string): NormalizeReport & { texts: string[] };
}

export type Method = keyof Requests;
export type Argument<M extends Method> = Parameters<Requests[M]>[0];
export type Call = { id: number; method: Method; argument: unknown };
export type Reply = { id: number; result?: unknown; error?: string } | { scene: Scene };

export function keyOf({ apiVersion, kind, namespace, name }: ObjectRef): string {
  return [apiVersion.includes("/") ? apiVersion.split("/")[0] : "", kind, namespace ?? "", name].join("/");
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
