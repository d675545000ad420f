import {
  combinePolicies,
  type ParamOptions,
  type Profile,
  type Rendering,
  render,
  type Selector,
} from "@zerolayer/profiles";
import { isObject } from "@zerolayer/wire/json";
import { stringify } from "@zerolayer/wire/json/document";
import type { Call, Selection } from "../../core/call.ts";
import { type Caller, requireScope } from "../../core/caller.ts";
import { badRequest } from "../../core/errors.ts";
import { type Exchange, perKey } from "../../core/exchange.ts";
import { HEADER, isContextVersion } from "../../core/headers.ts";
import type { Step } from "../../core/pipeline.ts";
import { type Asked, readAsked } from "./asked.ts";
import { chooseProfile, impliedProfile, refuseNoProfile } from "./choose.ts";
import { hasProfileInMessages } from "./misplaced.ts";

/** For each key, the selections that it asked for lately, by the words in which it asked. */
const knownSelections = perKey(() => new Map<string, Selection>());
const MAX_KNOWN = 256;
const MAX_KNOWN_LENGTH = 1024;

/** Works out which profiles apply to a call, and takes the fields that ask for them out of it. */
export const selectProfiles: Step = (call, next) => {
  const selection = selectionOf(call, isContextVersion(call.exchange.request.headers));
  const { body } = call;
  call.exchange.record.capture?.noteProfiles(profilesOf(selection), selection?.policy);
  // Clients write an option that is not set as null, and the upstream knows neither field.
  const asks = body.has("context_profile") || body.has("context_params");
  if (!selection && !asks) return next(call);
  const rest = asks ? body.with({ context_profile: undefined, context_params: undefined }) : body;
  return next({ ...call, body: rest, selection });
};

function profilesOf(selection: Selection | undefined): Profile[] {
  const renderings = selection ? [selection.main, ...selection.turns.values()] : [];
  return renderings.flatMap((each) => each?.profile ?? []);
}

/** With `needed`, a call that names no profile gets `default`. */
export function selectionOf(call: Call, needed: boolean): Selection | undefined {
  const { exchange } = call;
  const inMessages = hasProfileInMessages(call.body);
  const words = wordsOf(call, needed);
  const known = knownSelections(exchange);
  let selection = inMessages ? undefined : known.get(words);
  if (!selection) {
    selection = select(call, readAsked(call, inMessages), needed);
    if (!selection) return undefined;
    // In a rollout, the same words get another version in another conversation.
    const isFixed = !inMessages && !exchange.settings.rollouts.get(selection.profile.name)?.percent;
    if (known.size >= MAX_KNOWN) known.clear();
    if (isFixed && words.length <= MAX_KNOWN_LENGTH) known.set(words, selection);
  }
  exchange.record.profile = selection.profile;
  return selection;
}

/** All that `select` reads of a call whose messages name no profile. A header has no line break. */
function wordsOf({ body, headers }: Call, needed: boolean): string {
  const [name, params] = [body.get("context_profile"), body.get("context_params")];
  const [headerName, headerParams] = [headers[HEADER.profile], headers[HEADER.params]];
  const isHeaderAlone = name === undefined && params === undefined && headerParams === undefined;
  if (isHeaderAlone && headerName && !needed) return headerName;
  const inBody = params === undefined ? JSON.stringify([name]) : stringify([name, params]);
  return `\n${JSON.stringify([needed, headerName, headerParams])}${inBody}`;
}

function select({ exchange, body }: Call, asked: Asked, needed: boolean): Selection | undefined {
  const { caller } = exchange;
  const debug = asked.selector?.debug ?? false;
  if (debug) requireScope(caller, "profiles.debug");
  const selector =
    asked.selector?.name === undefined ? impliedProfile(caller, needed || debug) : asked.selector;

  const selectors = [...(selector ? [selector] : []), ...asked.turns.values()];
  if (selectors.length === 0) {
    refuseNoProfile(caller);
    if (asked.params === undefined) return undefined;
    const message = "context_params: No profile applies. Name one in context_profile.";
    throw badRequest("params_without_profile", message);
  }

  // A long conversation may name one profile in every turn, and it is chosen and rendered once.
  const byReference = new Map(selectors.map((each) => [each.reference, each]));
  const profiles = [...byReference.values()].map((each) => chooseProfile(exchange, each, body));
  const profile = profiles[0] as Profile;
  // A fault in the params is then counted against the profile.
  exchange.record.profile = profile;
  const { params } = asked;
  let renderings: Rendering[];
  try {
    renderings = renderAll(profiles, params, caller);
  } catch (error) {
    blameVersions(exchange, profiles, params);
    throw error;
  }
  const references = [...byReference.keys()];
  const renderingOf = ({ reference }: Selector): Rendering =>
    renderings[references.indexOf(reference)] as Rendering;

  const main = selector && renderingOf(selector);
  const turns = new Map([...asked.turns].map(([index, each]) => [index, renderingOf(each)]));
  // A message's guards and tools apply to the turns before it too.
  const reachesBack = (own: Rendering): boolean =>
    own !== main && own.policy.guards.length + own.policy.tools.length > 0;
  return {
    profile,
    main,
    turns,
    policy: renderings.map(({ policy }) => policy).reduce(combinePolicies),
    prefixMayChange: selectors.some(({ version }) => !version) || renderings.some(reachesBack),
    debug,
  };
}

/** Params that the other side of a rollout would have taken are this side's error, not the caller's. */
function blameVersions(exchange: Exchange, profiles: Profile[], params: unknown): void {
  const { record, settings, caller } = exchange;
  for (const assignment of record.entry?.assignments ?? []) {
    const { rollout, side } = assignment;
    const other = rollout[side === "stable" ? "canary" : "stable"];
    const swapped = profiles.map((each) =>
      each.name === rollout.profile ? settings.profiles.get(`${each.name}@${other}`) : each,
    );
    try {
      renderAll(swapped, params, caller);
      assignment.refusedParams = true;
    } catch {
      // Neither side takes them.
    }
  }
}

/** A value that one profile takes and another does not is a conflict between the two. */
function renderAll(profiles: Profile[], params: unknown, { key }: Caller): Rendering[] {
  const shared = profiles.length > 1 && isObject(params) ? Object.entries(params) : [];
  for (const [name, value] of shared) {
    const taker = profiles.find((each) => each.params.get(name)?.accepts(value));
    const refuser = profiles.find((each) => each.params.get(name)?.accepts(value) === false);
    if (!taker || !refuser) continue;
    const message = `context_params.${name}: The profiles \`${taker.id}\` and \`${refuser.id}\` conflict: they share the params, and only the first takes this value. Leave it out, or use them in separate conversations.`;
    throw badRequest("profile_conflict", message);
  }
  const isKnown = (name: string): boolean => profiles.some((each) => each.params.has(name));
  const options: ParamOptions = {
    granted: (name) => !key || (key.params?.includes(name) ?? false),
    // The profiles share the params, so one is unknown only if it is to all of them.
    ignoreUnknown: isObject(params) && Object.keys(params).every(isKnown),
  };
  return profiles.map((profile) => render(profile, params, options));
}
