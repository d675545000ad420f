// The lines above a conversation: why it failed, why the cache missed, and what is not shown.
import type {
  CacheExplanation,
  Failure,
  RequestRow,
  Side,
  Visibility,
} from "@zerolayer/schema/console";
import type { VNode } from "preact";
import { LongText, withCode } from "../parts/text.tsx";

const SIDES: Record<Side, string> = {
  caller: "The caller",
  gateway: "The gateway",
  upstream: "The upstream",
  mock: "The mock",
};

const VISIBILITIES: Record<Visibility, string> = {
  whole: "",
  redacted:
    "Shown after redaction: every match of a guard is hidden here, even one that the upstream got.",
  not_captured:
    "The prompt and the reply are not shown, since the config does not capture this profile or key.",
  not_redactable:
    "The bodies are not shown, since they could not be redacted. Only a message or a token count can be, unless it was refused before its guards were known or is too large.",
  ledger: "This request comes from the ledger, which holds no prompts or replies.",
};

function headline({ by }: Failure, { status }: RequestRow): string {
  const side = SIDES[by];
  if (status === undefined) return `${side} closed the connection before any answer`;
  if (by === "caller") return `The caller closed the connection during the answer`;
  if (status < 400) return `${side} ended the answer early, after a ${status}`;
  return `${side} ${status < 500 ? "refused" : "failed"} the request with a ${status}`;
}

export function FailureNotice({ failure, row }: { failure: Failure; row: RequestRow }): VNode {
  return (
    <div class={`notice failure ${failure.by === "caller" ? "warning" : "error"}`}>
      <div class="head">
        <strong>{headline(failure, row)}</strong>
        <code>{failure.code}</code>
      </div>
      <LongText text={failure.message} paint={withCode} />
    </div>
  );
}

export function VisibilityNotice({ visibility }: { visibility: Visibility }): VNode | null {
  const text = VISIBILITIES[visibility];
  if (!text) return null;
  return (
    <p class={`visibility ${visibility === "redacted" ? "muted" : "notice neutral"}`}>{text}</p>
  );
}

export function CacheMissNotice(props: {
  miss: CacheExplanation;
  linkTo(id: string): string;
}): VNode {
  const { lines, earlier_id } = props.miss;
  return (
    <div class="notice warning cache-miss">
      <div class="head">
        <strong>The prompt cache was missed</strong>
        {earlier_id && <a href={props.linkTo(earlier_id)}>Open the earlier request</a>}
      </div>
      {lines.map((line) => {
        if (!/^[-+] /.test(line)) return <p>{withCode(line)}</p>;
        const Mark = line[0] === "+" ? "ins" : "del";
        return (
          <Mark class="line">
            {line.slice(0, 2)}
            <bdi>{line.slice(2)}</bdi>
          </Mark>
        );
      })}
    </div>
  );
}
