// The requests that one process holds, as the console shows them.

import { randomUUID } from "node:crypto";
import {
  clipRow,
  explainCacheMiss,
  outcomeOf,
  parsedIfJson,
  type Scan,
  type ScanParams,
  scanner,
  searchText,
  stateOf,
  titleOf,
} from "@zerolayer/console";
import type { CacheExplanation, RequestDetail } from "@zerolayer/schema/console";
import type { Finding } from "@zerolayer/schema/mock";
import { check } from "@zerolayer/validate";
import { ZerolayerError } from "@zerolayer/wire";
import { apiKeyOf, pathOf } from "@zerolayer/wire/http";
import { fieldsOf } from "@zerolayer/wire/json";
import { splitBetaHeader } from "@zerolayer/wire/protocol";
import { type Attempt, isPaid } from "../../core/record.ts";
import { type KeptRequest, textOf } from "../../sinks/recent/capture.ts";
import type { Held, Recent } from "../../sinks/recent/recent.ts";
import { type Access, Prompts, promptsOf } from "./prompts.ts";
import { rowOf, stageOf, timelineOf, wallClock } from "./timeline.ts";

export interface Live {
  scan(params: ScanParams): Promise<Scan>;
  /** Undefined if this process does not hold the request. */
  detail(id: string): Promise<RequestDetail | undefined>;
}

/** A worker's ids start with its process id. It explains no cache miss, as it saw only some turns. */
export function openLive(recent: Recent, access: () => Access, isWorker: boolean): Live {
  const run = randomUUID();
  const idOf = ({ number }: Held): string => (isWorker ? `${process.pid}-${number}` : `${number}`);
  const captureKey = (): string => JSON.stringify(access().capture);
  const versionOf = ({ record, bodies }: Held): string => `${stageOf(record)}_${bodies?.bytes}`;

  async function read(held: Held): Promise<RequestDetail> {
    const { record } = held;
    const row = { ...rowOf(idOf(held), record), version: versionOf(held) };
    const bare = { row, ...timelineOf(record), weights: [], findings: [] };
    const prompts = promptsOf(held, access());
    if (!(prompts instanceof Prompts)) return { ...bare, visibility: prompts };
    try {
      return await withPrompts({ ...bare, visibility: prompts.visibility }, held, prompts);
    } catch (error) {
      if (!(error instanceof ZerolayerError)) throw error;
      return { ...bare, visibility: "not_redactable" };
    }
  }

  /** The request's first call to a model, against the calls of its account's earlier requests. */
  function cacheMissOf(held: Held): Promise<CacheExplanation | undefined> {
    const ownerOf = ({ record, bodies }: Held): unknown =>
      record.key?.account ?? (bodies && apiKeyOf(bodies.sent));
    const past = recent
      .list()
      .filter((each) => each.number <= held.number && ownerOf(each) === ownerOf(held))
      .flatMap((each) => {
        const prompts = promptsOf(each, access());
        if (!(prompts instanceof Prompts)) return [];
        const paid = [...prompts.bodies.attempts].filter(([attempt]) => isPaid(attempt));
        return (each === held ? paid.slice(0, 1) : paid.reverse()).map(([attempt, kept]) => ({
          id: idOf(each),
          bytes: kept.body?.length ?? 0,
          read: async () => ({
            body: fieldsOf(parsedIfJson((await prompts.request(kept)).body ?? "")),
            owner: attempt.upstream,
            time: wallClock(attempt.startedAt),
            usage: attempt.usage?.reported,
          }),
        }));
      });
    return explainCacheMiss(past[0]?.id === idOf(held) ? past : []);
  }

  return {
    scan: scanner<Held>({
      epoch: () => run + captureKey(),
      list: () => recent.list(),
      orderOf: ({ record }) => Math.round(performance.timeOrigin + record.startedAt),
      endOf: ({ record: { endedAt } }) => (endedAt ? wallClock(endedAt) + 1 : undefined),
      stageOf: ({ record }) => stageOf(record) + captureKey(),
      versionOf,
      async summarise(held) {
        const { row, sent, reply, failure, key, attempts, tools, guards } = await read(held);
        const names = [
          key,
          attempts.map(({ upstream }) => upstream),
          tools.map(({ tool }) => tool),
          guards.map(({ guard }) => guard),
        ];
        const request = (): unknown => sent?.body && (parsedIfJson(sent.body) ?? sent.body);
        return { row, text: () => searchText(row, names, request(), reply, failure?.message) };
      },
    }),
    async detail(id) {
      const held = recent.list().find((each) => idOf(each) === id);
      if (!held) return undefined;
      const detail = await read(held);
      const isExplained = detail.sent && detail.row.state === "answered" && !isWorker;
      return isExplained ? { ...detail, cache_miss: await cacheMissOf(held) } : detail;
    },
  };
}

async function withPrompts(
  detail: RequestDetail,
  { record }: Held,
  prompts: Prompts,
): Promise<RequestDetail> {
  const { bodies } = prompts;
  const hasEnded = detail.row.state !== "open";
  const sent = await prompts.request(bodies.sent);
  const { answer, reply, weights = [], failure: told } = await prompts.answer(hasEnded);
  const attempts = [];
  for (const [at, attempt] of detail.attempts.entries()) {
    const kept = bodies.attempts.get(record.attempts[at] as Attempt);
    attempts.push({ ...attempt, sent: kept && (await prompts.request(kept)) });
  }
  const checked = record.attempts.findLastIndex(({ purpose }) => purpose === "message");
  const kept = bodies.attempts.get(record.attempts[checked] as Attempt);
  const found = kept ? findingsToShow(kept, attempts[checked]?.sent?.body) : [];
  const { findings = [] } = await prompts.value({ findings: found });

  // The record knows which side failed, and the answer says more exactly how.
  const by = detail.failure?.by ?? "upstream";
  const failure = told && by !== "caller" ? { ...told, by } : detail.failure;
  const request = parsedIfJson(sent.body ?? "");
  const { model } = fieldsOf(request);
  const row = clipRow({
    ...detail.row,
    route: `${sent.method} ${pathOf(sent.url)}`,
    state: stateOf(hasEnded, failure),
    title: titleOf(sent.url, request),
    model: typeof model === "string" ? model : detail.row.model,
    outcome: failure?.code ?? detail.row.outcome ?? (reply && outcomeOf(reply)),
    findings: kept && findings.length,
  });
  const findings_attempt = kept && checked;
  return {
    ...detail,
    row,
    sent,
    answer,
    reply,
    weights,
    failure,
    attempts,
    findings,
    findings_attempt,
    placeholders: await prompts.placeholders(),
  };
}

/**
 * What the checker finds in a request as an upstream got it. A finding may quote the start of a
 * value, and so half of a match. Its words are therefore taken from the body as it is shown.
 */
function findingsToShow({ headers, body }: KeptRequest, shownBody = ""): Finding[] {
  const findings = body && !body.truncated ? findingsIn(textOf(body), headers) : [];
  if (findings.length === 0) return [];
  const idOf = ({ rule, path }: Finding): string => `${rule} ${path}`;
  const shown = new Map(findingsIn(shownBody, headers).map((each) => [idOf(each), each]));
  return findings.map((finding) => shown.get(idOf(finding)) ?? finding);
}

function findingsIn(body: string, headers: KeptRequest["headers"]): Finding[] {
  const request = parsedIfJson(body);
  if (request === undefined) return [];
  const betas = splitBetaHeader(headers["anthropic-beta"]);
  return check(request, { apiVersion: headers["anthropic-version"], betas }).diagnostics;
}
