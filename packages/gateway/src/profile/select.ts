import {
  combinePolicies,
  type Policy,
  type Rendering,
  render,
  type Selector,
} from "@zerolayer/profiles";
import { isObject } from "@zerolayer/wire";
import { badRequest } from "../errors.ts";
import { requireScope } from "../keys/caller.ts";
import type { Call } from "../pipeline.ts";
import { isContextVersion } from "../request/headers.ts";
import { readAsked } from "./asked.ts";
import { chooseProfile, impliedProfile } from "./choose.ts";

/** The profiles that apply to a call. */
export interface Selection {
  /** Absent where only messages name profiles. */
  main?: Rendering;
  /** By the index of the message. */
  turns: ReadonlyMap<number, Rendering>;
  policy: Policy;
  /** Some profile was asked for with no version, so its text may change between turns. */
  floating: boolean;
  debug: boolean;
}

/** With `needed`, a call that names no profile gets `default`. */
export function selectProfiles(call: Call, needed = false): Selection | undefined {
  const { exchange, body } = call;
  const { caller } = exchange;
  const asked = readAsked(call);
  const debug = asked.selector?.debug ?? false;
  if (debug) requireScope(caller, "profiles.debug");
  const selector =
    asked.selector?.name === undefined
      ? impliedProfile(caller, needed || debug || isContextVersion(exchange.request.headers))
      : asked.selector;

  const selectors = [...(selector ? [selector] : []), ...asked.turns.values()];
  if (selectors.length === 0) {
    if (asked.params === undefined) return undefined;
    const message = "context_params: No profile applies. Name one in context_profile.";
    throw badRequest("params_without_profile", message);
  }

  // A long conversation may name one profile in every turn, and it is chosen and rendered once.
  const byReference = new Map(selectors.map((each) => [each.reference, each]));
  const profiles = [...byReference.values()].map((each) => chooseProfile(exchange, each, body));
  exchange.report.profile = profiles[0];
  const { params } = asked;
  const isKnown = (name: string): boolean => profiles.some((each) => each.params.has(name));
  const options = {
    granted: (name: string) => !caller.key || (caller.key.params?.includes(name) ?? false),
    // The profiles share the params, so one is unknown only if it is to all of them.
    ignoreUnknown: isObject(params) && Object.keys(params).every(isKnown),
  };
  const renderings = profiles.map((profile) => render(profile, params, options));
  const references = [...byReference.keys()];
  const renderingOf = ({ reference }: Selector): Rendering =>
    renderings[references.indexOf(reference)] as Rendering;

  return {
    main: selector && renderingOf(selector),
    turns: new Map([...asked.turns].map(([index, each]) => [index, renderingOf(each)])),
    policy: renderings.map(({ policy }) => policy).reduce(combinePolicies),
    floating: selectors.some(({ version }) => version === undefined),
    debug,
  };
}
