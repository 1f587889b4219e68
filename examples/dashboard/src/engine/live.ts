// A namespace, watched through the `kubectl proxy` that serves this page.
import { type Query, Tracker, watch, type WatchOptions } from "kverdict/slim";

import type { Scene } from "../protocol.js";
import type { Show, Source } from "./source.js";

const KINDS = [
  ["v1", "Service", "services"],
  ["v1", "Pod", "pods"],
  ["v1", "PersistentVolumeClaim", "persistentvolumeclaims"],
  ["v1", "Event", "events?fieldSelector=type%3DWarning"],
  ["v1", "Node", "nodes"],
  ["discovery.k8s.io/v1", "EndpointSlice", "endpointslices"],
  ["apps/v1", "Deployment", "deployments"],
  ["apps/v1", "ReplicaSet", "replicasets"],
  ["apps/v1", "StatefulSet", "statefulsets"],
  ["apps/v1", "DaemonSet", "daemonsets"],
  ["batch/v1", "Job", "jobs"],
  ["networking.k8s.io/v1", "Ingress", "ingresses"],
  ["argoproj.io/v1alpha1", "Rollout", "rollouts"],
] as const;

const REDRAW_MS = 250;
const REFETCH_MS = 2000;

/** A browser opens only six HTTP/1.1 connections to a host, so the watches go over WebSockets, which have no such limit. */
const fetchOrSocket: WatchOptions["fetch"] = (url, init) => {
  if (!url.includes("watch=true")) return fetch(url, init);
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(new URL(url, location.origin.replace("http", "ws")));
    init.signal.addEventListener("abort", () => socket.close());
    let isCancelled = false;
    const body = new ReadableStream<Uint8Array>({
      start(stream) {
        socket.onmessage = ({ data }) => isCancelled || stream.enqueue(new TextEncoder().encode(`${data}\n`));
        socket.onclose = () => isCancelled || stream.close();
      },
      cancel: () => void (isCancelled = true),
    });
    socket.onopen = () => resolve(new Response(body));
    socket.onerror = () => reject(new Error("the watch could not be opened"));
  });
};

export function live(namespace: string, show: Show): Source {
  const watches = KINDS.map(([apiVersion, kind, resource]) => {
    const query: Query = { apiVersion, kind, namespace: kind === "Node" ? undefined : namespace };
    const scope = query.namespace ? `namespaces/${encodeURIComponent(namespace)}/` : "";
    return { query, url: `/${apiVersion === "v1" ? "api" : "apis"}/${apiVersion}/${scope}${resource}` };
  });
  let connections: NonNullable<Scene["connections"]> = {};
  let close = (): void => undefined;
  let fetchedAt = 0;

  return {
    judge({ policy }) {
      close();
      const [tracker, stop] = [new Tracker({ namespace, policy, related: true }), new AbortController()];
      let timer: ReturnType<typeof setTimeout> | undefined;
      const draw = () => {
        timer = undefined;
        if (!stop.signal.aborted) show({ report: tracker.report(), now: new Date().toISOString(), connections });
      };
      const redraw = () => void (timer ??= setTimeout(draw, REDRAW_MS));
      connections = Object.fromEntries(KINDS.map(([, kind]) => [kind, "connecting"]));
      for (const { query, url } of watches) {
        const onState: WatchOptions["onState"] = (state) => {
          connections = { ...connections, [query.kind]: state };
          redraw();
        };
        const onUpdate: WatchOptions["onUpdate"] = ({ changes }) => changes.length > 0 && redraw();
        watch(tracker, query, { url, onState, onUpdate, signal: stop.signal, fetch: fetchOrSocket }).catch(() =>
          onState("disconnected"),
        );
      }
      close = () => {
        stop.abort();
        tracker.free();
      };
    },
    // A Tracker keeps only what `check` reads, so the other views list the objects anew.
    async objects() {
      await new Promise((resume) => setTimeout(resume, Math.max(fetchedAt + REFETCH_MS - Date.now(), 0)));
      fetchedAt = Date.now();
      const lists = watches
        .filter(({ query }) => connections[query.kind] === "live")
        .map(async ({ url }) => (await fetch(url)).blob());
      const joined = new Blob((await Promise.all(lists)).flatMap((list) => [list, "\n"]));
      const complete = Object.values(connections).every((state) => state === "live" || state === "absent");
      return { input: new Uint8Array(await joined.arrayBuffer()), now: new Date().toISOString(), complete };
    },
    close: () => close(),
  };
}
