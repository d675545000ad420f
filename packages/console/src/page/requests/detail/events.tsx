import type { RequestDetail } from "@zerolayer/schema/console";
import { clip } from "@zerolayer/wire";
import { isEventStream } from "@zerolayer/wire/http";
import { fieldsOf, type JsonObject } from "@zerolayer/wire/json";
import { createEventDecoder } from "@zerolayer/wire/stream";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Fold } from "../parts/fold.tsx";
import { Json } from "../parts/text.tsx";
import { Windowed } from "../parts/windowed.tsx";
import { displayText } from "../values.ts";

/** A stream's events, a line each, which opens to the whole event. */
export function Events({ detail: { answer } }: { detail: RequestDetail }): VNode {
  const body = answer && isEventStream(answer.headers) ? answer.body : "";
  const events = useMemo(() => createEventDecoder()(body ?? "").map(fieldsOf), [body]);
  if (!answer) return <p class="muted">There is no answer to show.</p>;
  if (!isEventStream(answer.headers)) return <p class="muted">This answer is not a stream.</p>;
  if (body === undefined) return <p class="muted">The events of this stream are not shown.</p>;
  return (
    <Windowed items={events} noun="event" class="events">
      {(event, at) => {
        const summary = (
          <>
            <span class="at">{at + 1}</span>
            <span class="type">{clip(displayText(event.type))}</span>
            <span class="at">{"index" in event && `[${clip(displayText(event.index))}]`}</span>
            <bdi class="gist">{clip(gistOf(event), 200)}</bdi>
          </>
        );
        return (
          <Fold class={event.type === "error" ? "event error" : "event"} summary={summary}>
            {() => <Json value={event} />}
          </Fold>
        );
      }}
    </Windowed>
  );
}

function gistOf({ type, message, content_block, delta, error }: JsonObject): string {
  if (type === "message_start") return displayText(fieldsOf(message).model);
  if (type === "message_delta") return displayText(fieldsOf(delta).stop_reason);
  if (error) return displayText(fieldsOf(error).message);
  const { type: kind, name, ...rest } = fieldsOf(content_block ?? delta);
  if (content_block) return `${displayText(kind)} ${displayText(name)}`;
  // Quoted, so that the spaces at a delta's edges can be seen.
  return JSON.stringify(Object.values(rest)[0]) ?? "";
}
