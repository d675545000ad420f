import { el, fold } from "./dom.ts";
import { jsonView } from "./text.ts";
import { clip, type Fields, fieldsOf, textOf } from "./values.ts";
import { windowed } from "./windowed.ts";

/** A stream's events, a line each, which opens to the whole event. */
export function eventsView(events: Fields[] | undefined): HTMLElement {
  if (!events) return el("p", "aside", "This answer is not a stream.");
  const list = windowed(events, "event", (event, at) => {
    const summary = [
      el("span", "at", `${at + 1}`),
      el("span", "type", clip(textOf(event.type))),
      el("span", "at", "index" in event && `[${clip(textOf(event.index))}]`),
      el("span", "gist", clip(gistOf(event), 200)),
    ];
    const line = fold("event", summary, () => jsonView(event));
    line.dataset.type = textOf(event.type);
    return line;
  });
  return el("div", "events", list.element);
}

function gistOf({ type, message, content_block, delta, error }: Fields): string {
  if (type === "message_start") return textOf(fieldsOf(message).model);
  if (type === "message_delta") return textOf(fieldsOf(delta).stop_reason);
  if (error) return textOf(fieldsOf(error).message);
  const { type: kind, name, ...rest } = fieldsOf(content_block ?? delta);
  if (content_block) return `${textOf(kind)} ${textOf(name)}`;
  // Quoted, so that the spaces at a delta's edges can be seen.
  return JSON.stringify(Object.values(rest)[0]) ?? "";
}
