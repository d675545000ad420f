import { isObject } from "@zerolayer/wire/json";
import type { Severity } from "./diagnostic.ts";
import { paramShapes } from "./gen/messages.ts";
import { type CheckOptions, severitySince, severityWithout } from "./options.ts";
import {
  BEDROCK_COUNT_BODY,
  isPlatformField,
  resolvePlatform,
  unwrapBedrockCount,
} from "./platform.ts";
import type { Finding, Report, RuleDefinition } from "./rule.ts";
import { nestingDepth, tooDeepAt } from "./rules/body/nesting-depth.ts";
import { BODY_RULES, EARLY_RULES, LATE_RULES, PAIRING_RULES, SHAPE_RULES } from "./rules/index.ts";
import { openAiFix } from "./rules/openai/fix.ts";
import { platformBody } from "./rules/platform/platform-body.ts";
import { betaKnown, unknownBetas } from "./rules/request/beta-known.ts";
import { customIdUnique, repeatedCustomIds } from "./rules/request/custom-id-unique.ts";
import { foreignHint } from "./rules/shape/foreign.ts";
import { GENERAL_RULES } from "./rules/shape/general.ts";
import { cureOf } from "./shape/cure.ts";
import type { Shape } from "./shape/fault.ts";
import { type Fault, type Key, mayBeCutShort } from "./shape/fault.ts";
import { childOf } from "./view/item.ts";
import { scanJson } from "./view/scan.ts";
import { type View, viewOf } from "./view/view.ts";

/** A finding, with its rule and the place of its request: the root, or an entry in a batch. */
export interface Found extends Finding {
  rule: RuleDefinition;
  base: Key[];
}

/** Whether `repair` must cure it. */
export function isCurable({ fix, severity }: Finding): boolean {
  return fix !== undefined && severity !== "warning";
}

/**
 * Every finding, with the one that the API would answer with first. `untilCurable` stops after the
 * first group of rules that finds something to cure, since the cure outdates whatever comes later.
 */
export function inspect(request: unknown, options: CheckOptions, untilCurable = false): Found[] {
  const route = options.route ?? "createMessage";
  if (route === "createBatch") return inspectBatch(request, options, untilCurable);
  if (route === "createMessage" || route === "streamMessage" || route === "countTokens")
    return isBedrockCount(request, options)
      ? inspectBedrockCount(request, options)
      : inspectMessage(request, options, [], untilCurable);
  return claim(paramShapes[route](request) ?? [], request, options, []);
}

function inspectMessage(
  request: unknown,
  given: CheckOptions,
  base: Key[],
  untilCurable: boolean,
  shape: Shape<unknown> = paramShapes[given.route ?? "createMessage"],
): Found[] {
  const scan = scanJson(request);
  if (scan.tooDeep) return [{ rule: nestingDepth, base, ...tooDeepAt(scan.tooDeep) }];
  const { platform, options } = resolvePlatform(request, given);
  const all = shape(request) ?? [];
  const faults = all.filter(
    (fault) => severityOf(fault, options) && !isPlatformField(fault, platform),
  );
  const misshapen = claim(faults, request, options, base);
  if (!isObject(request) || mayBeCutShort(all)) return misshapen;
  const isDone = (found: Found[]): boolean => untilCurable && found.some(isCurable);
  // Broken surrogates are mended before all else, and the rule that does it needs the view.
  if (scan.illFormed.length === 0 && isDone(misshapen)) return misshapen;

  const errors = faults.filter((fault) => severityOf(fault, options) === "error");
  const view = viewOf(request, errors, scan, options, platform);
  let found = runBody(view, base).concat(misshapen);
  if (!isDone(found)) found = found.concat(runEarly(view, base));
  if (!isDone(found)) found = found.concat(inMessageOrder(runPairing(view, base)));
  return isDone(found) ? found : found.concat(runLate(view, base));
}

function isBedrockCount(request: unknown, { platform = "bedrock" }: CheckOptions): boolean {
  return platform === "bedrock" && childOf(childOf(request, "input"), "invokeModel") !== undefined;
}

/** Bedrock counts a whole request to invoke a model. All findings point at its base64, with no fix. */
function inspectBedrockCount(wrapper: unknown, given: CheckOptions): Found[] {
  const at = [...BEDROCK_COUNT_BODY];
  const request = unwrapBedrockCount(wrapper);
  if (request === undefined) {
    const hint = "Send the JSON of the request to count there, in base64.";
    return [{ rule: platformBody, base: [], at, message: "Input should be JSON in base64", hint }];
  }
  const options: CheckOptions = { ...given, platform: "bedrock", route: "countTokens" };
  return inspectMessage(request, options, [], false, paramShapes.createMessage).map((found) => ({
    ...found,
    at,
    path: found.path ?? found.at.join("."),
    fix: undefined,
    precaution: false,
  }));
}

/** Rules differ in shape, which makes each look-up in one slow. So their checks are taken out once. */
function runnerOf(rules: readonly RuleDefinition[]): (view: View, base: Key[]) => Found[] {
  const checks = rules.map(({ check }) => check);
  return (view, base) => {
    const found: Found[] = [];
    let index = 0;
    const report: Report = (finding) =>
      found.push(Object.assign(finding, { rule: rules[index] as RuleDefinition, base }));
    for (; index < checks.length; index++) checks[index]?.(view, report);
    return found;
  };
}

const runBody = runnerOf(BODY_RULES);
const runEarly = runnerOf(EARLY_RULES);
const runPairing = runnerOf(PAIRING_RULES);
const runLate = runnerOf(LATE_RULES);

function inspectBatch(batch: unknown, options: CheckOptions, untilCurable: boolean): Found[] {
  const faults = paramShapes.createBatch(batch) ?? [];
  const own = faults.filter(({ location }) => location.length <= 3);
  const found = claim(own, batch, options, []);
  const requests = childOf(batch, "requests");
  if (!Array.isArray(requests)) return found;

  const each: CheckOptions = { ...options, route: "createMessage", inBatch: true };
  return found.concat(
    unknownBetas(options).map((finding) => ({ ...finding, rule: betaKnown, base: [] })),
    repeatedCustomIds(requests).map((finding) => ({ ...finding, rule: customIdUnique, base: [] })),
    requests.flatMap((entry, index) => {
      const params = childOf(entry, "params");
      const base = ["requests", index, "params"];
      return isObject(params) ? inspectMessage(params, each, base, untilCurable) : [];
    }),
  );
}

function severityOf({ betas, removedIn }: Fault, options: CheckOptions): Severity | undefined {
  if (betas) return severityWithout(betas, options);
  return removedIn ? severitySince(removedIn, options) : "error";
}

/** Gives each shape fault to its rule. */
function claim(faults: Fault[], request: unknown, options: CheckOptions, base: Key[]): Found[] {
  return faults.map((fault) => {
    const path = fault.path.join(".");
    const subject = `${fault.kind} ${path}`;
    // The last shape rules claim every fault of their kind.
    const rule = SHAPE_RULES.find(({ claims }) => claims?.test(subject)) as RuleDefinition;
    const refined = rule.refine?.(fault, request);
    return {
      rule,
      base,
      at: fault.location,
      path,
      message: fault.message,
      severity: severityOf(fault, options),
      hint:
        foreignHint(fault, request) ?? (GENERAL_RULES.includes(rule) ? cureOf(fault) : rule.cure),
      ...refined,
      fix: refined?.fix ?? openAiFix(fault, request),
    };
  });
}

/** The API pairs calls and results as it reads, so it answers with the earliest such fault. */
function inMessageOrder(found: Found[]): Found[] {
  return found
    .map((each) => ({ each, index: Number(each.path ? each.path.split(".", 2)[1] : each.at[1]) }))
    .sort((one, other) => one.index - other.index)
    .map(({ each }) => each);
}
