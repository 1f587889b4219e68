import { render } from "preact";
import { useEffect, useState } from "preact/hooks";

import { ask, onScene } from "./client.js";
import { messageOf, type Scene } from "./protocol.js";
import { RECORDINGS, SNAPSHOTS } from "./samples.js";
import { Header } from "./views/header.js";
import { Release } from "./views/release.js";
import { type Openers, Welcome } from "./views/welcome.js";

/** What is open. A new value starts the views afresh. */
export interface Origin {
  title: string;
  serial: number;
  complete: boolean;
}

let serial = 0;

function App() {
  const [origin, setOrigin] = useState<Origin>();
  const [scene, setScene] = useState<Scene>();
  const [error, setError] = useState<string>();
  const [policy, setPolicy] = useState("");

  async function open(title: string, hash: string, complete: boolean, load: () => Promise<void>) {
    const own = ++serial;
    onScene(() => undefined);
    setOrigin({ title, serial: own, complete });
    setScene(undefined);
    setError(undefined);
    history.replaceState(null, "", `#${hash}`);
    try {
      await ask("configure", { complete, position: Infinity });
      onScene((next) => own === serial && setScene(next));
      await load();
    } catch (cause) {
      setOrigin(undefined);
      setError(`Cannot open ${title}: ${messageOf(cause)}`);
    }
  }

  const openers: Openers = {
    files: (blobs, title) => open(title, "", false, () => ask("open", { blobs })),
    sample: ({ file, title, now }) =>
      open(title, `example=${file}`, true, async () =>
        ask("open", { blobs: [await (await fetch(`samples/${file}`)).blob()], now }),
      ),
    live: (namespace) =>
      open(`namespace ${namespace}`, `live=${encodeURIComponent(namespace)}`, true, async () => {
        if (!(await fetch("/version")).ok)
          throw new Error("this page is not served by kubectl proxy. Start it with scripts/dashboard --live.");
        await ask("watch", namespace);
      }),
  };

  useEffect(() => {
    const wanted = new URLSearchParams(location.hash.slice(1));
    const sample = [...SNAPSHOTS, ...RECORDINGS].find(({ file }) => file === wanted.get("example"));
    const namespace = wanted.get("live");
    if (sample) void openers.sample(sample);
    else if (namespace) void openers.live(namespace);

    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      void openers.files(files, files.map(({ name }) => name).join(", "));
    });
    addEventListener("paste", ({ target, clipboardData }) => {
      const text = clipboardData?.getData("text");
      if (text && !(target as Element).closest?.("input, textarea"))
        void openers.files([new Blob([text])], "pasted text");
    });
  }, []);

  useEffect(() => {
    document.title = origin && scene ? `${scene.report.status} · ${origin.title}` : "kverdict";
  }, [origin, scene?.report.status]);

  const close = () => {
    serial++;
    setOrigin(undefined);
    history.replaceState(null, "", "#");
    void ask("open", { blobs: [] });
  };
  return (
    <>
      <Header title={origin?.title} onClose={close} />
      {!origin && <Welcome openers={openers} error={error} />}
      {origin && !scene && (
        <p class="empty" role="status">
          Reading {origin.title}…
        </p>
      )}
      {origin && scene && (
        <Release key={origin.serial} origin={origin} scene={scene} policy={policy} onPolicy={setPolicy} />
      )}
    </>
  );
}

render(<App />, document.body);
