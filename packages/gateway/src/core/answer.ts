// An answer is whole or streamed, and a step should not have to know which. The three functions
// here let it be written once: `editOpening` and `editEnding` for a change of a few fields, and
// `rewrite` for anything more.

import { ZerolayerError } from "@zerolayer/wire";
import type { HttpResponse } from "@zerolayer/wire/http";
import { isObject, type JsonObject, listOf } from "@zerolayer/wire/json";
import { JsonDocument } from "@zerolayer/wire/json/document";
import {
  type Batch,
  blockOf,
  type Event,
  type EventStream,
  eventsIn,
  isEvent,
  wholeBlock,
} from "./events.ts";
import { mapEach } from "./mapped.ts";

interface Head {
  readonly status: number;
  readonly headers: HttpResponse["headers"];
}

/** A message or a count. */
export interface WholeAnswer extends Head {
  readonly kind: "whole";
  readonly body: JsonDocument;
}

export interface StreamedAnswer extends Head {
  readonly kind: "stream";
  readonly body: EventStream;
}

/** An error of the upstream's, or anything else that the gateway cannot read. */
export interface OpaqueAnswer extends Head {
  readonly kind: "opaque";
  readonly body: Buffer;
}

export type MessageAnswer = WholeAnswer | StreamedAnswer;
export type Answer = MessageAnswer | OpaqueAnswer;

/** Reads some fields of a message, and returns new values for some, or nothing to change none. */
export type Edit = (field: (key: string) => unknown) => JsonObject | undefined;

/** Changes the fields that a stream has in its `message_start`, such as the input's usage. */
export function editOpening(answer: Answer, edit: Edit): Answer {
  return editPart(answer, "message_start", "message", edit);
}

/** Changes the fields that a stream has in its `message_delta`, such as the stop reason. */
export function editEnding(answer: Answer, edit: Edit): Answer {
  return editPart(answer, "message_delta", "delta", edit);
}

/**
 * Passes a message through a function of its events. A whole message is taken apart for that, with
 * each block whole in its start event, and is put together again from what the function gives.
 */
export async function rewrite(
  answer: MessageAnswer,
  change: (events: EventStream) => EventStream,
): Promise<Answer> {
  const events = change(eventsOf(answer));
  if (answer.kind === "stream") return { ...answer, body: events };
  const all: Event[][] = [];
  for await (const batch of events) all.push(eventsIn(batch));
  return { ...answer, body: assemble(answer.body, all.flat()) };
}

export function eventsOf(answer: MessageAnswer): EventStream {
  return answer.kind === "stream" ? answer.body : streamOf(takeApart(parseMessage(answer)));
}

/** A message of the gateway's own making, in the form that the caller asked for. */
export function answerWith(message: JsonObject, stream: boolean): Answer {
  const body = JsonDocument.parse(Buffer.from(JSON.stringify(message)));
  const headers = { "content-type": stream ? "text/event-stream" : "application/json" };
  const whole = { kind: "whole", status: 200, headers, body } as const;
  return stream ? { ...whole, kind: "stream", body: eventsOf(whole) } : whole;
}

function editPart(answer: Answer, type: string, key: string, edit: Edit): Answer {
  if (answer.kind === "opaque") return answer;
  if (answer.kind === "whole") {
    const changes = edit((field) => answer.body.get(field));
    return changes ? { ...answer, body: answer.body.with(changes) } : answer;
  }
  const isWanted = (part: Batch[number]): part is Event => isEvent(part) && part.type === type;
  const editEvent = (event: Batch[number]): Batch[number] => {
    const part = isWanted(event) ? event[key] : undefined;
    const changes = isObject(part) && edit((field) => part[field]);
    return changes ? { ...event, [key]: { ...part, ...changes } } : event;
  };
  const body = mapEach(answer.body, (batch) =>
    batch.some(isWanted) ? batch.map(editEvent) : batch,
  );
  return { ...answer, body };
}

async function* streamOf(batch: Batch): EventStream {
  yield batch;
}

function takeApart(message: Readonly<JsonObject>): Event[] {
  const { id, type, role, model, content, usage, diagnostics, ...rest } = message;
  const { context_management, input_transformations, ...delta } = rest;
  const opening = { id, type, role, model, content: [], usage, diagnostics, input_transformations };
  return [
    { type: "message_start", message: { ...opening, stop_reason: null, stop_sequence: null } },
    ...listOf(content).flatMap(wholeBlock),
    { type: "message_delta", delta, usage, context_management },
    { type: "message_stop" },
  ];
}

/** A whole answer with every field parsed. A fault that this finds is the upstream's. */
export function parseMessage({ body }: WholeAnswer): Readonly<JsonObject> {
  try {
    return body.value;
  } catch (cause) {
    const message = "The upstream's answer is not valid JSON.";
    throw new ZerolayerError("upstream_failed", message, { status: 502, cause });
  }
}

/** The message of some events, as a changed version of the message that they were made from. */
function assemble(source: JsonDocument, events: readonly Event[]): JsonDocument {
  const blocks = new Map<unknown, Event[]>();
  let fields: JsonObject = {};
  for (const event of events) {
    const { type, index, delta, ...others } = event;
    if (type === "content_block_start") blocks.set(index, []);
    if (type === "message_delta") fields = { ...(delta as JsonObject), ...others };
    else blocks.get(index)?.push(event);
  }
  const content = [...blocks.values()].map(blockOf);
  const before = listOf(source.get("content"));
  const isSame = content.length === before.length && content.every((b, at) => b === before[at]);
  const changes = Object.entries({ ...fields, content: isSame ? undefined : content });
  const isNew = ([key, value]: [string, unknown]): boolean =>
    value !== undefined && value !== source.value[key];
  return source.with(Object.fromEntries(changes.filter(isNew)));
}
