import { useState } from "preact/hooks";

import { RECORDINGS, type Sample, SNAPSHOTS } from "../samples.js";

export interface Openers {
  files(blobs: Blob[], title: string): Promise<void>;
  sample(sample: Sample): Promise<void>;
  live(namespace: string): Promise<void>;
}

export function Welcome({ openers, error }: { openers: Openers; error?: string }) {
  const [text, setText] = useState("");
  const [namespace, setNamespace] = useState("default");
  const samples = (list: Sample[]) => (
    <ul class="choices">
      {list.map((sample) => (
        <li>
          <button onClick={() => openers.sample(sample)}>{sample.title}</button>
        </li>
      ))}
    </ul>
  );
  const choose = (files: File[]) => files.length > 0 && openers.files(files, files.map(({ name }) => name).join(", "));
  return (
    <main class="welcome">
      <h2>Is the release ready, and if not, why?</h2>
      <p class="muted">Everything is judged in this browser. Nothing is sent anywhere.</p>
      {error && (
        <p class="notice Failed" role="alert">
          {error}
        </p>
      )}
      <section class="card wide">
        <h3>Paste or drop objects</h3>
        <code>kubectl get all,endpointslices,nodes -o json</code>
        <textarea
          aria-label="Objects"
          rows={5}
          spellcheck={false}
          placeholder="JSON, YAML or watch events"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <div class="row">
          <button
            class="primary"
            disabled={!text.trim()}
            onClick={() => openers.files([new Blob([text])], "pasted text")}
          >
            Judge
          </button>
          <input
            type="file"
            multiple
            aria-label="Files"
            onChange={(event) => choose([...(event.currentTarget.files ?? [])])}
          />
        </div>
      </section>
      <section class="card">
        <h3>Watch a namespace</h3>
        <p class="muted">
          When served by <code class="unbroken">scripts/dashboard --live</code>.
        </p>
        <form
          class="row"
          onSubmit={(event) => {
            event.preventDefault();
            void openers.live(namespace.trim());
          }}
        >
          <input
            aria-label="Namespace"
            required
            value={namespace}
            onInput={(event) => setNamespace(event.currentTarget.value)}
          />
          <button class="primary">Watch</button>
        </form>
      </section>
      <section class="card">
        <h3>See an example</h3>
        {samples(SNAPSHOTS)}
      </section>
      <section class="card">
        <h3>Replay a release</h3>
        {samples(RECORDINGS)}
      </section>
    </main>
  );
}
