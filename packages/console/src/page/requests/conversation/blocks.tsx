// Content blocks. A block draws the fields that it knows, where they have the type that it expects,
// and lists all others as JSON. So a misnamed key or a value of the wrong type is never hidden.
import { clip, counted } from "@zerolayer/wire";
import { fieldsOf, type JsonObject } from "@zerolayer/wire/json";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { Fields } from "../parts/fields.tsx";
import { Json, LongText } from "../parts/text.tsx";
import { displayText, fieldsBesides, hasFields } from "../values.ts";
import { Source } from "./media.tsx";
import { PlaceFold, PlaceList, PlacesContext } from "./places.tsx";
import { isToolCall, isToolResult, type Link } from "./structure.ts";

/** A longer block of a kind that has no view of its own, such as a search result, is folded. */
const MAX_UNFOLDED = 300;

/** From the path of each tool call to its result, and back. */
export const Links = createContext<Map<string, Link>>(new Map());

/** A string, a list of blocks, or whatever was sent in their place. */
export function Content({ content, path }: { content: unknown; path: string }): VNode {
  if (typeof content === "string") return <Prose text={content} />;
  if (!Array.isArray(content)) return <Json value={content} />;
  if (content.length === 0) return <p class="muted">No content</p>;
  return (
    <PlaceList path={path} items={content} noun="block">
      {(item, at) => (hasFields(item) ? <Block block={item} path={at} /> : <Json value={item} />)}
    </PlaceList>
  );
}

function Prose({ text }: { text: string }): VNode {
  if (text.trim() === "") return <p class="muted">{text ? "Only whitespace" : "Empty text"}</p>;
  return <LongText text={text} />;
}

/** A badge for a cache marker. Returns undefined if the value is no well-formed marker. */
export function cacheBadge(marker: unknown): VNode | undefined {
  const { type, ttl = "5m", ...rest } = fieldsOf(marker);
  if (type !== "ephemeral" || typeof ttl !== "string" || Object.keys(rest).length > 0) return;
  return <span class="badge accent">cache {clip(ttl, 20)}</span>;
}

function Block({ block, path }: { block: JsonObject; path: string }): VNode {
  const link = useContext(Links).get(path);
  const { goTo } = useContext(PlacesContext);
  const cache = cacheBadge(block.cache_control);
  const drawn = ["type", cache && "cache_control"];
  /** Returns a field if it is a string, which is then not listed again. */
  const take = (key: string): string | undefined => {
    const value = block[key];
    if (typeof value !== "string") return undefined;
    drawn.push(key);
    return value;
  };
  const name = (text?: string): ComponentChildren =>
    text && <strong dir="auto">{clip(text)}</strong>;
  const jump = (idKey: string, label: string): VNode => (
    <>
      <code class="id">{clip(take(idKey) ?? "")}</code>
      {link && (
        <button type="button" class="jump" onClick={() => goTo(link.path)}>
          {label}
        </button>
      )}
    </>
  );
  const card = (kind: string, head: ComponentChildren[], body?: ComponentChildren): VNode => (
    <div class={`block ${kind}`}>
      <div class="head">
        <span class="kind">{clip(displayText(block.type))}</span>
        {head}
        {cache}
      </div>
      {body}
      {kind !== "other" && <Fields entries={fieldsBesides(block, drawn)} />}
    </div>
  );

  const { type } = block;
  if (type === "text" && typeof block.text === "string") {
    // Answers, and so the SDKs' copies of them, have `citations: null` on every text block.
    const others = fieldsBesides(block, [
      ...drawn,
      "text",
      block.citations === null && "citations",
    ]);
    return (
      <div class="prose">
        <Prose text={block.text} />
        <Fields entries={others} />
        {cache}
      </div>
    );
  }
  if (type === "thinking") {
    const text = take("thinking");
    const signed = <span class="badge neutral">{take("signature") ? "signed" : "unsigned"}</span>;
    return card("thinking", [signed], text !== undefined && <Prose text={text} />);
  }
  if (type === "redacted_thinking") {
    return card("thinking", [take("data") && <span class="badge neutral">encrypted</span>]);
  }
  if (isToolCall(block)) {
    drawn.push("input");
    const isInRequest = !path.startsWith("content.");
    const missing = !link && isInRequest && <span class="badge warning">no result</span>;
    const head = [name(take("name")), jump("id", "Result ↓"), missing];
    return card("call", head, "input" in block && <Json value={block.input} />);
  }
  if (isToolResult(block)) {
    drawn.push("content", typeof block.is_error === "boolean" ? "is_error" : undefined);
    const failed = block.is_error === true && <span class="badge error">is_error</span>;
    const { content = [] } = block;
    const head = [name(link?.name), failed, jump("tool_use_id", "Call ↑")];
    return card("result", head, <Content content={content} path={`${path}.content`} />);
  }
  if ((type === "image" || type === "document") && hasFields(block.source)) {
    drawn.push("source");
    const { source } = block;
    const body =
      source.type === "content" ? (
        <>
          <Content content={source.content} path={`${path}.source.content`} />
          <Fields entries={fieldsBesides(source, ["type", "content"])} />
        </>
      ) : (
        <Source source={source} />
      );
    return card("media", [name(take("title"))], body);
  }
  const { length } = displayText(block);
  const summary = clip(take("url") ?? take("source") ?? counted(length, "character"));
  const json = <Json value={block} />;
  const folded = (
    <PlaceFold path={path} class="muted" summary={summary}>
      {() => json}
    </PlaceFold>
  );
  return card("other", [name(take("title"))], length > MAX_UNFOLDED ? folded : json);
}
