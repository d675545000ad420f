// What the caller sent beside what the upstream got, for each place where they differ.
import type { RequestDetail, SentRequest } from "@zerolayer/schema/console";
import { clip } from "@zerolayer/wire";
import { diffWordsWithSpace } from "diff";
import type { ComponentChildren, VNode } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import { Fields } from "../parts/fields.tsx";
import { colourJson, Json, LongText, Placeholders, Redacted } from "../parts/text.tsx";
import { Windowed } from "../parts/windowed.tsx";
import { displayText, fieldsBesides, hasFields, parseBody } from "../values.ts";
import { type Difference, differencesOf } from "./differences.ts";
import { useUpstreamRequest } from "./upstream-request.tsx";

/** The headers that change what a request means. The Request tab has them all. */
const MEANINGFUL_HEADER = /^(anthropic|x-context)-/;
/** Texts that differ in more words than this are marked as a whole. */
const MAX_WORD_EDITS = 200;
/** How much unchanged text is kept on each side of a change. */
const CONTEXT = 80;
/** A longer value is cut until the reader asks for it. */
const PREVIEW = 160;

export function Changes({ detail }: { detail: RequestDetail }): VNode | null {
  const { sent } = detail;
  const upstream = useUpstreamRequest(detail);
  // The console also hides matches that no guard acted on. Those are no change to the request.
  const didRedact = detail.guards.some(
    ({ action, direction }) => action === "redact" && direction === "input",
  );
  const pattern = useContext(Placeholders);
  const placeholders = didRedact ? pattern : undefined;
  const differences = useMemo(
    () => sent && upstream.sent && compareRequests(sent, upstream.sent, placeholders),
    [sent?.body, upstream.sent?.body, JSON.stringify(upstream.sent?.headers), placeholders],
  );
  const rows = useMemo(
    () => (
      <Windowed items={differences ?? []} noun="change" class="change-list">
        {(difference) => <Change difference={difference} />}
      </Windowed>
    ),
    [differences],
  );
  if (!differences) return null;
  return (
    <section class="comparison" aria-label="What the gateway changed">
      <div class="change">
        <h3 class="side">The caller sent</h3>
        <h3 class="side">{upstream.label}</h3>
      </div>
      {differences.length > 0 ? rows : <p class="muted">The gateway changed nothing.</p>}
    </section>
  );
}

/** Returns undefined unless both bodies are there whole. */
function compareRequests(
  sent: SentRequest,
  got: SentRequest,
  placeholders?: RegExp,
): Difference[] | undefined {
  const [before, after] = [parseBody(sent.body), parseBody(got.body)];
  if (before === undefined || after === undefined) return undefined;
  const headersOf = ({ headers }: SentRequest): object =>
    Object.fromEntries(Object.entries(headers).filter(([name]) => MEANINGFUL_HEADER.test(name)));
  const headers = differencesOf(headersOf(sent), headersOf(got), () => false);
  return [
    ...headers.map((difference) => ({ ...difference, path: `header ${difference.path}` })),
    ...differencesOf(before, after, (text) => placeholders?.test(text) ?? false),
  ];
}

function Change({ difference: { path, before, after } }: { difference: Difference }): VNode {
  let kind = before === after ? "redacted" : "changed";
  if (before === undefined) kind = "added";
  if (after === undefined) kind = "removed";
  const [old, now] = (typeof before === "string" &&
    typeof after === "string" &&
    markWords(before, after)) || [
    before !== undefined && <Whole value={before} mark="del" />,
    after !== undefined && <Whole value={after} mark="ins" />,
  ];
  return (
    <div class="change" data-kind={kind}>
      <p class="where">
        <code>{clip(path)}</code> <span>{kind}</span>
      </p>
      <div class="before">{old}</div>
      <div class="after">{now}</div>
    </div>
  );
}

/** A value that only one side has, or that has nothing in common with the other side's. */
function Whole({ value, mark }: { value: unknown; mark: "ins" | "del" }): VNode {
  const [isOpen, setOpen] = useState(false);
  const block = hasFields(value) && value.type === "text" ? value : undefined;
  const text = block ? block.text : value;
  const preview = clip(displayText(text), PREVIEW);
  const isLong = displayText(text).length > PREVIEW;
  const Mark = mark;
  return (
    <Mark class="whole">
      {typeof text === "string" ? (
        <LongText text={isOpen ? text : preview} />
      ) : isOpen ? (
        <Json value={text} />
      ) : (
        <LongText text={preview} class="code" paint={colourJson} />
      )}
      {block && <Fields entries={fieldsBesides(block, ["type", "text"])} />}
      {isLong && (
        <button type="button" class="jump" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? "Show less" : "Show all"}
        </button>
      )}
    </Mark>
  );
}

/** Both texts with their differing words marked. Returns undefined if they differ too much. */
function markWords(before: string, after: string): [VNode, VNode] | undefined {
  const parts = diffWordsWithSpace(before, after, { maxEditLength: MAX_WORD_EDITS });
  if (!parts) return undefined;
  const side = (skipped: "added" | "removed"): VNode => (
    <div class="text" dir="auto">
      {parts.map((part): ComponentChildren => {
        if (part[skipped]) return null;
        if (!part.added && !part.removed) return <Unchanged text={part.value} />;
        const Mark = part.added ? "ins" : "del";
        return (
          <Mark>
            <Redacted text={clip(part.value, 2000)} />
          </Mark>
        );
      })}
    </div>
  );
  return [side("added"), side("removed")];
}

/** Text that both sides have. Only its redactions, and what is near them or its ends, is kept. */
function Unchanged({ text }: { text: string }): VNode {
  const placeholders = useContext(Placeholders);
  const shorten = (piece: string): string =>
    piece.length > 3 * CONTEXT
      ? `${clip(piece, CONTEXT)} ${piece.slice(-CONTEXT).toWellFormed()}`
      : piece;
  const pieces = placeholders ? text.split(placeholders) : [text];
  return <Redacted text={clip(pieces.map(shorten).join(""), 6000)} />;
}
