// Text from a request only ever becomes text nodes, so none of it is read as markup.
import { counted } from "@zerolayer/wire";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";

const FIRST_PART = 6000;
const NEXT_PART = 100_000;

/** Matches what guards have put in place of redacted text, in one capturing group. */
export const Placeholders = createContext<RegExp | undefined>(undefined);

/** Makes the pattern for `Placeholders`. A guard may replace a match with nothing, which has no mark. */
export function patternOf(placeholders: string[]): RegExp | undefined {
  const choices = placeholders
    .filter((text) => text.trim())
    .sort((a, b) => b.length - a.length)
    .map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return choices.length > 0 ? new RegExp(`(${choices.join("|")})`) : undefined;
}

/** Whether the text below is still arriving. It is then shown to its end, and stays so. */
export const Growing = createContext(false);

/** Marks up the start of a text. */
type Paint = (text: string) => ComponentChildren;

/** Splits a text by a pattern with one capturing group, and wraps each match. */
function wrapMatches(text: string, pattern: RegExp, wrap: Paint): ComponentChildren {
  return text.split(pattern).map((piece, at) => (at % 2 ? wrap(piece) : piece));
}

/** A text in which each redaction is marked. */
export function Redacted({ text }: { text: string }): VNode {
  const pattern = useContext(Placeholders);
  const mark: Paint = (placeholder) => (
    <mark class="redaction" title="A guard matched this">
      {placeholder}
    </mark>
  );
  return <>{pattern ? wrapMatches(text, pattern, mark) : text}</>;
}

/** Text of any length, a part at a time. */
export function LongText(props: { text: string; class?: string; paint?: Paint }): VNode {
  const { text, class: name = "text", paint = (part) => <Redacted text={part} /> } = props;
  const box = useRef<HTMLDivElement>(null);
  const [asked, setAsked] = useState(FIRST_PART);
  const hasGrown = useRef(false);
  if (useContext(Growing)) hasGrown.current = true;
  // The last press removes the button, and the focus must not fall back to the top of the page.
  useLayoutEffect(() => {
    if (asked > FIRST_PART && asked >= text.length) box.current?.focus({ preventScroll: true });
  }, [asked]);

  const limit = hasGrown.current ? text.length : asked;
  // A part ends with its line if that is near, and never inside a surrogate pair.
  const rest = /^(.{0,200}\n|[\udc00-\udfff])/.exec(text.slice(limit, limit + 201));
  const end = limit + (rest?.[0].length ?? 0);
  return (
    <div
      ref={box}
      class={name}
      dir={name === "code" ? "ltr" : "auto"}
      tabIndex={asked > FIRST_PART ? -1 : undefined}
    >
      {paint(text.slice(0, end))}
      {end < text.length && (
        <button type="button" class="gap" dir="ltr" onClick={() => setAsked(end + NEXT_PART)}>
          Show more · {counted(text.length - end, "character")} left
        </button>
      )}
    </div>
  );
}

/** Sets what a message has in backticks as code. */
export function withCode(message: string): ComponentChildren {
  return wrapMatches(message, /`([^`\n]+)`/, (piece) => <code>{piece}</code>);
}

const TOKEN = /("(?:[^"\\\n]|\\.)*"?:?|-?\d[\d.eE+-]*|true|false|null)/;

/** Colours JSON, which may be cut short. Each string has its own direction, so none moves another. */
export function colourJson(json: string): ComponentChildren {
  return wrapMatches(json, TOKEN, (token) => {
    if (token[0] !== '"') return <span class="literal">{token}</span>;
    if (token.endsWith('":')) return <span class="key">{token}</span>;
    return (
      <bdi class="string">
        <Redacted text={token} />
      </bdi>
    );
  });
}

/** A value as coloured JSON, on one line if it is short. */
export function Json({ value }: { value: unknown }): VNode {
  const json = JSON.stringify(value, null, 2) ?? "";
  const text = json.length <= 90 ? json.replace(/\n */g, " ") : json;
  return <LongText text={text} class="code" paint={colourJson} />;
}
