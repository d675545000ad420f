import type { RequestDetail, TextWeight } from "@zerolayer/schema/console";
import { clip } from "@zerolayer/wire";
import { fieldsOf, type JsonObject, listOf } from "@zerolayer/wire/json";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatCount } from "../../shell/format.ts";
import { Body } from "../parts/body.tsx";
import { Fields } from "../parts/fields.tsx";
import { Growing } from "../parts/text.tsx";
import { displayText } from "../values.ts";
import { Content, Links } from "./blocks.tsx";
import { Turn } from "./conversation.tsx";
import { indexFindings, PlacesContext, type Target } from "./places.tsx";
import { linkCalls } from "./structure.ts";
import { EffectMap, ShadedText } from "./weights.tsx";

const USUAL_FIELDS =
  /^(id|type|role|model|content|stop_reason|usage|context_(weight_avg|effect_map))$/;

const COUNTS = {
  input_tokens: "input",
  cache_read_input_tokens: "cache read",
  cache_creation_input_tokens: "cache write",
  output_tokens: "output",
};

/** What the caller got, or as much of it as has come. It is absent if there is nothing to show. */
export function Reply({ detail }: { detail: RequestDetail }): VNode | null {
  const { row, reply, weights, failure, answer } = detail;
  const isOpen = row.state === "open";
  const otherBody = !reply && !failure && answer?.body;
  if (!reply && !otherBody && !isOpen) return null;
  return (
    <Turn who="reply">
      <Growing.Provider value={isOpen}>
        {reply && <ReplyMessage reply={reply} weights={weights} />}
      </Growing.Provider>
      {otherBody && <Body body={otherBody} />}
      {reply && failure && <p class="muted">The reply ends here, incomplete.</p>}
      {isOpen && <p class="muted waiting">{row.status ? "Streaming" : "Waiting for the answer"}</p>}
    </Turn>
  );
}

function ReplyMessage({ reply, weights }: { reply: JsonObject; weights: TextWeight[] }): VNode {
  const [target, setTarget] = useState<Target>();
  const content = listOf(reply.content);
  const { type, text } = fieldsOf(content[0]);
  const isShaded = weights.length > 0 && content.length === 1 && type === "text";
  const extras = Object.entries(reply).filter(
    ([key, value]) => value && displayText(value) !== "[]" && !USUAL_FIELDS.test(key),
  );
  const places = { ...indexFindings([]), target, goTo: (path: string) => setTarget({ path }) };
  return (
    <PlacesContext.Provider value={places}>
      <Links.Provider value={linkCalls([["content", content]])}>
        {isShaded ? (
          <ShadedText text={displayText(text)} weights={weights} />
        ) : (
          <Content content={content} path="content" />
        )}
      </Links.Provider>
      {(isShaded || typeof reply.context_weight_avg === "number") && <EffectMap reply={reply} />}
      <Fields entries={extras} />
      <Usage reply={reply} />
    </PlacesContext.Provider>
  );
}

function Usage({ reply: { usage, stop_reason } }: { reply: JsonObject }): VNode {
  const counts = Object.entries(COUNTS).flatMap(([key, label]) => {
    const amount = fieldsOf(usage)[key];
    return typeof amount === "number" ? [[label, formatCount(amount)]] : [];
  });
  const figures = stop_reason
    ? [["stop reason", clip(displayText(stop_reason))], ...counts]
    : counts;
  return (
    <dl class="usage">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
