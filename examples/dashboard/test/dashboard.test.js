// The dashboard in a real browser. SCREENSHOTS=FOLDER also saves each view, wide and narrow.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { after, afterEach, before, beforeEach, test } from "node:test";

import { cluster, launchBrowser, root, serve } from "../../../pkg/test/support.js";

let browser, site, page, faults;

before(async () => {
  execFileSync(process.execPath, [join(root, "examples/dashboard/build.js")]);
  [browser, site] = [await launchBrowser(), await serve(join(root, "examples/dashboard/dist"))];
});
after(() => browser.close());
beforeEach(async () => {
  page = await browser.newPage({ viewport: { width: 1360, height: 820 } });
  faults = [];
  page.on("pageerror", (error) => faults.push(error));
  page
    .context()
    .on("request", (request) => new URL(request.url()).hostname === "127.0.0.1" || faults.push(request.url()));
});
afterEach(async () => {
  await page.close();
  assert.deepEqual(faults, []);
});

const click = (name, role = "button") => page.getByRole(role, { name }).first().click();
const shows = (text, selector = "body") => page.locator(selector).filter({ hasText: text }).first().waitFor();
const overall = (text) => shows(text, ".overall");
const rows = () => page.locator(".list li strong").allTextContents();
const upload = (buffer) => page.getByLabel("Files").setInputFiles({ name: "objects", mimeType: "text/plain", buffer });

/** No view may be wider than a phone. */
async function look(name) {
  const save = (suffix) =>
    process.env.SCREENSHOTS &&
    page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}${suffix}.png`), fullPage: true });
  await save("");
  await page.setViewportSize({ width: 390, height: 800 });
  await save("-narrow");
  assert.ok((await page.locator("html").evaluate((html) => html.scrollWidth)) <= 390, name);
  await page.setViewportSize({ width: 1360, height: 820 });
}

test("an example leads with what is wrong, and draws the path to its cause", async () => {
  await page.goto(site);
  await look("welcome");
  await click("An image that cannot be pulled");
  await overall("Failed 2 of 4 ready");
  assert.deepEqual(await rows(), ["Deployment/web", "Service/web", "Deployment/api", "Service/api"]);
  await shows("ImagePullBackOff: container app cannot pull shop:v2", ".causes");
  assert.equal(await page.locator(".link-path").count(), 4);
  assert.equal(await page.getByRole("button", { name: /Pod\/web.*Progressing, root cause/ }).count(), 3);

  await click("Service/web: Progressing");
  await shows(/Provisioned.*Yes.*Serving.*No.*Reachable.*Not asked/, ".levels");
  await look("cause");
  const background = () =>
    page.locator("body").evaluate((body) => body.ownerDocument.defaultView.getComputedStyle(body).backgroundColor);
  const light = await background();
  await page.getByLabel("Theme").selectOption("dark");
  await page.locator("[data-theme=dark]").waitFor();
  assert.notEqual(await background(), light);
  await look("dark");
});

test("search, filters and tabs work from the keyboard", async () => {
  await page.goto(`${site}/#example=shop.json`);
  await overall("Failed");
  await page.keyboard.press("/");
  await page.keyboard.type("service/ api");
  assert.deepEqual(await rows(), ["Service/api"]);
  await page.keyboard.press("ArrowDown");
  await shows("Service/api", "h2");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowLeft");
  await shows("Its effect");

  await page.getByLabel("Search").fill("nothing like it");
  await shows("Nothing matches.");
  await page.getByLabel("Search").fill("");
  await page.getByLabel("Kind").selectOption("Pod");
  await click("3 Progressing");
  assert.equal((await rows()).length, 3);
});

test("a policy and a manifest show their effect as they are typed", async () => {
  await page.goto(`${site}/#example=shop.json`);
  await click("Policy", "tab");
  await click("Start from an example");
  await overall("1 of 4 ready");
  await shows("the policy asks for 3", "[aria-label=Effect]");
  await look("policy");
  await page.getByRole("textbox", { name: "Policy" }).fill("rules: [{ignor: true}]");
  await shows("did you mean ignore?", "[role=alert]");
  await page.getByRole("textbox", { name: "Policy" }).fill("rules: [{ignore: true}]");
  await overall("Ready 4 of 4 ready");

  await click(/^Service\/web/);
  await click("Manifest", "tab");
  await shows("sessionAffinity: None", "pre");
  const manifest = (port) => `apiVersion: v1\nkind: Service\nmetadata: {name: a}\nspec:\n  ports: [{port: ${port}}]`;
  await page.getByRole("textbox", { name: "Manifest" }).fill(manifest(81));
  await shows("targetPort: 81", "pre");
  await look("manifest");
  await page.getByRole("textbox", { name: "Manifest" }).fill(manifest(99999));
  await shows(/Refused.*spec\.ports\[0\]\.port/);
});

test("selectors, routes and findings", async () => {
  await page.goto(site);
  await click("A blue-green Rollout");
  await click("Selectors", "tab");
  await shows(/Service\/shop.*active.*685fcccfc9.*5bfb67854/, "tr");
  await look("selectors");
  await click("Open another");
  await click("Traffic dropped");
  await click("Routes", "tab");
  await shows(/a2, b1.*drop/, "tr");
  await look("routes");
  await click("Audit", "tab");
  await shows("Service/cache", ".finding");
  await look("audit");
  await click("Selectors", "tab");
  await shows("There are no Argo Rollouts here.");
});

test("a recording can be scrubbed and played", async () => {
  await page.goto(`${site}/#example=stuck-rollout.jsonl`);
  await overall("Failed");
  await look("timeline");
  await page
    .getByRole("button", { name: /^Ready from event/ })
    .last()
    .click();
  await overall("Ready");
  await page.getByRole("slider").fill("38");
  await overall("Progressing");
  await click("Play");
  await overall("Failed");
});

test("objects can be pasted or dropped, their text stays text, and a Secret stays secret", async () => {
  const markup = '<img src="x" onerror="document.title=1"><b>bold</b>';
  const secret = {
    apiVersion: "v1",
    kind: "Secret",
    metadata: { name: markup, uid: "1", annotations: { copy: "c2VjcmV0" } },
    data: { key: "c2VjcmV0" },
  };
  await page.goto(site);
  await page.getByLabel("Objects").fill(`${JSON.stringify(secret)}\n{"kind":`);
  await click("Judge");
  await shows(`Secret/${markup}`, "h2");
  await shows("Line 2: the JSON is truncated", "[role=alert]");
  await look("error");
  await click("Manifest", "tab");
  await shows(markup, "[aria-label=Normalized]");
  assert.equal(await page.locator("img, b").count(), 0);
  assert.doesNotMatch(
    (await page.content()) + (await page.getByRole("textbox", { name: "Manifest" }).inputValue()),
    /c2VjcmV0/,
  );

  const bytes = [...Buffer.from(`\ufeff${readFileSync(join(root, "examples/local-traffic.yaml"))}`, "utf16le")];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new globalThis.DataTransfer();
    transfer.items.add(new File([Uint8Array.from(bytes)], "saved-on-windows.yaml"));
    return transfer;
  }, bytes);
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await shows("Service/cache", "h2");
  await click("Open another");
  await upload(Buffer.from("[]"));
  await shows("There are no objects.");
  await click("Open another");
  await click("Watch");
  await shows("not served by kubectl proxy", "[role=alert]");
});

test("of 10,000 objects only a page is drawn, and all can be searched", async () => {
  await page.goto(site);
  await upload(cluster(1250));
  await overall("of 2,500 ready");
  assert.equal((await rows()).length, 100);
  await look("large");
  await page.getByLabel("Search").fill("Rollout/app-01240");
  await page.keyboard.press("ArrowDown");
  await shows("CrashLoopBackOff", ".causes");
  await look("rollout");
});

const { KVERDICT_TEST_KUBECTL: program, KVERDICT_TEST_KUBECONFIG: kubeconfig } = process.env;

test("a live namespace, through kubectl proxy", { skip: !kubeconfig && "needs scripts/with-cluster" }, async (t) => {
  const kubectl = (words) =>
    execFileSync(program, ["--kubeconfig", kubeconfig, "-n", "watched", ...words.split(" ")], { cwd: root });
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  probe.close();
  const start = async () => {
    const proxy = spawn(join(root, "scripts/dashboard"), ["--live", "--kubeconfig", kubeconfig], {
      env: { ...process.env, PORT: port },
    });
    t.after(() => proxy.kill());
    await new Promise((serving) => proxy.stdout.on("data", (text) => text.includes("Starting to serve") && serving()));
    return proxy;
  };
  kubectl("create namespace watched");
  const proxy = await start();
  await page.goto(`http://127.0.0.1:${port}/dashboard/`);
  await page.getByLabel("Namespace").fill("watched");
  await click("Watch");
  await shows("● Live");

  kubectl("apply -f examples/shop.yaml");
  await overall("Progressing 0 of 4 ready");
  kubectl("set selector service api app=apu");
  await click(/^Service\/api/);
  await shows("its Pods have app=api, not app=apu", ".causes");
  await look("live");
  await click("Manifest", "tab");
  await shows("app: apu", "pre");

  proxy.kill();
  await shows("The cluster does not answer", "[role=alert]");
  await overall("Unknown");
  await look("disconnected");
  kubectl("delete deployment/web service/web service/api");
  kubectl("scale deployment api --replicas 0");
  await start();
  await shows("● Live");
  await overall(/Ready (\d) of \1 ready/);
});
