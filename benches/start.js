// Prints the milliseconds that importing an entry and making a first call take.
const start = performance.now();
const { check } = await import(process.argv[2]);
check({ apiVersion: "v1", kind: "Service", metadata: { name: "web", uid: "1" }, spec: { clusterIP: "10.96.0.1" } });
console.log(performance.now() - start);
