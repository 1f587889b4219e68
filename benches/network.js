// How the cost of the network operations grows. Run it through scripts/bench.
import { audit, check, endpoints, routes } from "../pkg/dist/esm/index.js";

const options = { now: "2026-01-01T00:00:00Z", complete: true };
const OPERATIONS = {
  endpoints: (bytes) => endpoints(bytes),
  routes: (bytes) => routes(bytes),
  audit: (bytes) => audit(bytes, options),
  check: (bytes) => check(bytes, options),
};

/** Services, Pods of each, and Nodes, for a scale of 1 or 10. */
const SHAPES = {
  "many Services, 10 Nodes": (scale) => [500 * scale, 10, 10],
  "many Services, many Nodes": (scale) => [500 * scale, 10, 100 * scale],
  "one Service, many Nodes": (scale) => [1, 1000 * scale, 100 * scale],
};

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const object = (kind, name, labels, rest) => ({
  apiVersion: "v1",
  kind,
  metadata: { name, uid: name, labels },
  ...rest,
});
const address = (first, number) => [first, number >> 16, (number >> 8) & 255, number & 255].join(".");
const conditions = [{ type: "Ready", status: "True" }];

/** One namespace, in which every Service has hints and a Local policy, so that nodes differ. */
function cluster(services, podsEach, nodes) {
  const zone = (index) => ({ "topology.kubernetes.io/zone": `z${index % 3}` });
  const spec = { type: "NodePort", externalTrafficPolicy: "Local", trafficDistribution: "PreferSameZone" };
  const objects = [
    ...times(nodes, (index) => object("Node", `n${index}`, zone(index), { status: { conditions } })),
    ...times(services, (index) => {
      const own = { clusterIP: address(11, index), ports: [{ port: 80, nodePort: 30000 + index }] };
      return object("Service", `s${index}`, {}, { spec: { ...spec, ...own, selector: { app: `s${index}` } } });
    }),
    ...times(services * podsEach, (index) => {
      const status = { phase: "Running", podIP: address(10, index), conditions };
      const labels = { app: `s${Math.floor(index / podsEach)}` };
      return object("Pod", `p${index}`, labels, { spec: { nodeName: `n${index % nodes}` }, status });
    }),
  ];
  const slices = endpoints(objects).services.flatMap((service) => service.slices);
  return Buffer.from(JSON.stringify([...objects, ...slices]));
}

function time(operation, bytes, runs) {
  globalThis.gc();
  const start = performance.now();
  for (let run = 0; run < runs; run++) operation(bytes);
  return (performance.now() - start) / runs;
}

for (const [shape, counts] of Object.entries(SHAPES)) {
  const [small, large] = [1, 10].map((scale) => cluster(...counts(scale)));
  console.log(`${shape} (${counts(10).join(", ")})`);
  for (const [name, operation] of Object.entries(OPERATIONS)) {
    const size = (bytes) => bytes.length + JSON.stringify(operation(bytes)).length;
    const growth = (size(large) / size(small)).toFixed(1);
    // Both sides of a round take about as long, so that a busy neighbour slows them alike.
    const rounds = times(5, () => {
      const [before, ms, after] = [time(operation, small, 5), time(operation, large, 1), time(operation, small, 5)];
      return { ms, ratio: (2 * ms) / (before + after) };
    });
    const { ms, ratio } = rounds.toSorted((a, b) => a.ratio - b.ratio)[2];
    console.log(`  ${name}: ${Math.round(ms)} ms; ${ratio.toFixed(1)}x the time for ${growth}x the input and output`);
  }
}
