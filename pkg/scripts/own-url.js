// Stands in for `import.meta.url` in the CommonJS entries that use it.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- an import would stay in the entries that do not
export const ownUrl = /* @__PURE__ */ (() => require("node:url").pathToFileURL(__filename).href)();
