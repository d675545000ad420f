import type { Overview, ProfileVersion } from "@zerolayer/schema/console";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { formatCount } from "../shell/format.ts";
import { link } from "../shell/router.ts";
import { session } from "../shell/session.ts";
import { type Outcome, send } from "./send.ts";
import { Sentence } from "./sentence.tsx";

const MAX_TOKENS = 1024;
/** For an upstream that wants a key, and takes any. */
const ANY_KEY = "zerolayer";

interface TrialProps {
  version: ProfileVersion;
  /** JSON text. */
  params: string;
  /** The params are sound. */
  isReady: boolean;
  overview: Overview;
}

/** Sends one message under a version. A key that is typed here is kept nowhere but in its field. */
export function Trial({ version, params, isReady, overview }: TrialProps): VNode {
  const { has_keys: hasKeys, is_free: isFree } = overview;
  const [outcome, setOutcome] = useState<Outcome | "waiting">();
  const sending = useRef<AbortController>(null);
  useEffect(() => () => sending.current?.abort(), []);

  const submit = async (form: HTMLFormElement): Promise<void> => {
    const fields = new FormData(form);
    const typed = (name: string): string => `${fields.get(name) ?? ""}`;
    const question = {
      key: typed("key").trim() || (session.value.key ?? ANY_KEY),
      profile: version.id,
      params,
      model: typed("model").trim(),
      maxTokens: Number(typed("max_tokens")),
      text: typed("text"),
    };
    sending.current = new AbortController();
    setOutcome("waiting");
    setOutcome(await send(question, sending.current.signal));
  };
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    void submit(event.currentTarget as HTMLFormElement);
  };

  return (
    <form class="card stack" aria-label="Try it" onSubmit={onSubmit}>
      <h3>Try it</h3>
      <label class="field">
        Message
        <textarea name="text" rows={3} dir="auto" required />
      </label>
      <div class="trial-settings">
        <label class="field">
          Model
          <input name="model" defaultValue={overview.model} required />
        </label>
        <label class="field">
          Max tokens
          <input
            name="max_tokens"
            type="number"
            min={1}
            defaultValue={version.max_tokens ?? MAX_TOKENS}
            required
          />
        </label>
        {(hasKeys || !isFree) && (
          <label class="field">
            {hasKeys ? "Key" : "The upstream's key"}
            <input
              name="key"
              type="password"
              autocomplete="off"
              placeholder={hasKeys ? "The signed-in key" : undefined}
              required={!hasKeys}
              pattern="\s*[!-~]*\s*"
              title="A key has only ASCII characters, and no spaces."
            />
          </label>
        )}
      </div>
      <div class="toolbar">
        <button type="submit" class="button primary" disabled={!isReady || outcome === "waiting"}>
          Send
        </button>
        <p class="muted">
          {isFree ? (
            "This upstream is free."
          ) : (
            <strong>This is a real request, and costs money.</strong>
          )}
          {hasKeys && " The key's grants and limits apply."}
        </p>
      </div>
      <div class="stack trial-outcome" role="status">
        {outcome === "waiting" ? (
          <p class="muted">Waiting for the answer…</p>
        ) : (
          outcome && <Answer {...outcome} />
        )}
      </div>
    </form>
  );
}

function Answer({ profile, message, failure, requestId }: Outcome): VNode {
  const texts = message?.content.map((block) =>
    block.type === "text" ? block.text : `[${block.type}]\n`,
  );
  const facts = [
    profile,
    message?.stop_reason,
    message?.usage && `${formatCount(message.usage.output_tokens)} tokens of output`,
  ];
  return (
    <>
      {failure ? (
        <p class="notice error">
          <Sentence text={failure} />
        </p>
      ) : (
        <pre class="code rendered" dir="auto">
          {texts?.join("")}
        </pre>
      )}
      <p class="muted">
        {facts.filter(Boolean).join(" · ")}
        {requestId && (
          <>
            {" · "}
            <a href={link(["requests"], { filter: requestId })}>See the request</a>
          </>
        )}
      </p>
    </>
  );
}
