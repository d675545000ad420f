import type { Client } from "@zerolayer/client";
import { unusable, wordsOf } from "@zerolayer/probe";
import { clip, ZerolayerError } from "@zerolayer/wire";
import { canonicalJson, fieldsOf, type JsonObject } from "@zerolayer/wire/json";
import type { Case, Suite } from "./suite/suite.ts";

/** One way to answer the cases. */
export interface SideOptions {
  /** `name` or `name@version`. */
  profile?: string;
  /** A plain system prompt. */
  system?: string;
  /** It replaces the suite's. */
  model?: string;
  /** They override the suite's and the cases'. */
  params?: JsonObject;
}

export interface Side extends SideOptions {
  model: string;
  /** What reports call it. */
  label: string;
  /** Always `name@version`, so that a rollout cannot change it during the run. */
  profile: string | undefined;
  /** It changes with the profile's content. An older gateway gives none. */
  hash: string | undefined;
  /** The JSON Schema of each of the profile's params. */
  paramSchemas: JsonObject;
}

/** Looks up each side's profile, which costs nothing. The candidate comes first. */
export async function resolveSides(
  client: Client,
  suite: Suite,
  given: SideOptions[],
): Promise<Side[]> {
  const sides = await Promise.all(given.map((options) => resolveSide(client, suite, options)));
  const [candidate, baseline] = sides as [Side, Side?];
  if (!baseline) return sides;

  const differs = (key: keyof SideOptions): boolean =>
    canonicalJson(candidate[key] ?? null) !== canonicalJson(baseline[key] ?? null);
  if (!(["profile", "system", "model", "params"] as const).some(differs)) {
    throw unusable(`Both sides are ${candidate.label}. Name something else in --against.`);
  }
  const labelOf = ({ label, model, params }: Side): string =>
    [
      label,
      differs("model") && label !== model && `on ${model}`,
      differs("params") && params && `with ${clip(JSON.stringify(params), 60)}`,
    ]
      .filter(Boolean)
      .join(" ");
  return sides.map((side) => ({ ...side, label: labelOf(side) }));
}

async function resolveSide(client: Client, suite: Suite, options: SideOptions): Promise<Side> {
  const { profile, system, model = suite.model, params } = options;
  if (profile === undefined) {
    if (params) throw unusable("Params need a profile. Name it with --profile.");
    const label = system === undefined ? model : "the system prompt";
    return { label, model, system, profile, hash: undefined, paramSchemas: {} };
  }
  try {
    const info = await client.profiles.retrieve(profile, { maxRetries: 2 });
    const id = `${info.name}@${info.version}`;
    const paramSchemas = fieldsOf(info.params?.properties);
    return { label: id, model, system, params, profile: id, hash: info.hash, paramSchemas };
  } catch (error) {
    if (!(error instanceof ZerolayerError)) throw error;
    throw unusable(`The profile \`${profile}\` cannot be looked up. ${wordsOf(error)}`);
  }
}

/** The request that asks one side for one case. */
export function requestFor(suite: Suite, asked: Case, side: Side): JsonObject {
  const { model, system, profile } = side;
  const request = {
    ...suite.request,
    model,
    max_tokens: suite.max_tokens,
    messages: asked.messages,
  };
  if (system !== undefined) Object.assign(request, { system });
  if (profile === undefined) return request;
  const own = asked.hasUntypedParams ? typed(asked.params, side) : asked.params;
  const context_params = { ...suite.params, ...own, ...side.params };
  return { ...request, context_profile: profile, context_params };
}

/** Reads each cell as its param's type. One that does not fit stays text, for the gateway to refuse. */
function typed(cells: JsonObject, { paramSchemas }: Side): JsonObject {
  const typedValue = (name: string, text: string): unknown => {
    const { type } = fieldsOf(paramSchemas[name]);
    if (type === "boolean" && /^(true|false)$/i.test(text)) return /^t/i.test(text);
    const isNumeric = type === "number" || type === "integer";
    return isNumeric && Number.isFinite(Number(text)) ? Number(text) : text;
  };
  return Object.fromEntries(
    Object.entries(cells).map(([name, text]) => [name, typedValue(name, String(text))]),
  );
}
