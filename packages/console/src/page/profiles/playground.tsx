import type { Overview, ProfileVersion } from "@zerolayer/schema/console";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { call } from "../shell/client.ts";
import { usePoll } from "../shell/poll.ts";
import { Field, paramsJson, slotOf } from "./field.tsx";
import { POLL_MS } from "./poll.ts";
import { Sentence } from "./sentence.tsx";
import { Trial } from "./trial.tsx";

interface PlaygroundProps {
  version: ProfileVersion;
  overview: Overview;
}

/** A form for a version's params, with the text that they give. Values carry over to other versions. */
export function Playground({ version, overview }: PlaygroundProps): VNode {
  const { id } = version;
  const [texts, setTexts] = useState<ReadonlyMap<string, string>>(new Map());
  const params = paramsJson(version.params, texts);
  const { data: rendered, error } = usePoll(
    (signal) => call("renderProfile", { id, params }, signal),
    [id, params],
    POLL_MS,
  );
  const problemOf = (name?: string): string | undefined =>
    rendered?.problems.find(({ param }) => param === name)?.message;
  const fault = error?.message ?? problemOf(undefined);
  const text = fault ? undefined : rendered?.text;
  return (
    <div class="playground">
      <section class="card stack" aria-label="Params">
        <h3>Params</h3>
        {version.params.length === 0 && <p class="muted">This version has none.</p>}
        {version.params.map((param) => (
          <Field
            key={param.name}
            param={param}
            text={texts.get(slotOf(param)) ?? ""}
            problem={problemOf(param.name)}
            onInput={(typed) => setTexts((old) => new Map(old).set(slotOf(param), typed))}
          />
        ))}
      </section>
      <div class="report">
        <section class="card stack" aria-label="Text">
          <h3>Text</h3>
          {fault && (
            <p class="notice error" role="alert">
              <Sentence text={fault} />
            </p>
          )}
          {text?.trim() ? (
            <pre class="code rendered" dir="auto">
              {text}
            </pre>
          ) : (
            rendered &&
            !fault && (
              <p class="muted">
                {text === undefined
                  ? "It appears once the params are right."
                  : "These params give no text."}
              </p>
            )
          )}
        </section>
        <Trial version={version} params={params} isReady={text !== undefined} overview={overview} />
      </div>
    </div>
  );
}
