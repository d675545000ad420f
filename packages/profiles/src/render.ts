import { messageOf, ZerolayerError } from "@zerolayer/wire";
import { LRUCache } from "lru-cache";
import { checkParams, type ParamOptions, type Params } from "./check-params.ts";
import { type Policy, policyOf } from "./policy.ts";
import type { Profile } from "./profile.ts";
import { renderText } from "./template.ts";

/** A profile with its params filled in. Callers share it, so it must not be changed. */
export interface Rendering {
  profile: Profile;
  /** With the defaults. */
  params: Params;
  /** May be empty, or only whitespace, which the API refuses as a text block. */
  text: string;
  policy: Policy;
}

const cache = new LRUCache<string, Rendering>({
  max: 10_000,
  maxSize: 16_000_000,
  sizeCalculation: ({ text }, key) => text.length + key.length,
});
/**
 * Renderings with default params are kept outside the cache, so that many distinct params cannot
 * evict them.
 */
const withDefaults = new WeakMap<Profile, Rendering>();

/**
 * Checks a caller's params and renders. The same profile and values give the same text, and the
 * same object for as long as it is cached, so it can be the key of a `WeakMap`.
 */
export function render(profile: Profile, given?: unknown, options: ParamOptions = {}): Rendering {
  if (given === undefined || given === null) {
    let rendering = withDefaults.get(profile);
    if (!rendering) {
      rendering = render(profile, {});
      withDefaults.set(profile, rendering);
    }
    return rendering;
  }
  const params = checkParams(profile, given, options);
  return cachedRendering(profile, params);
}

/** The rendering with other text in some params, such as after a redaction. It is not checked. */
export function renderWith(
  { profile, params }: Rendering,
  texts: Record<string, string>,
): Rendering {
  return cachedRendering(profile, { ...params, ...texts });
}

function cachedRendering(profile: Profile, params: Params): Rendering {
  const key = profile.hash + JSON.stringify(params);
  let rendering = cache.get(key);
  // After a reload, an equal profile is another object, and perhaps from another file.
  if (rendering?.profile !== profile) {
    const text = textFor(profile, params);
    const policy = policyOf(profile, params);
    rendering = { profile, params, text, policy };
    cache.set(key, rendering);
  }
  return rendering;
}

/** The rendering's text with one param unset, even if it has a default or is required. */
export function renderWithout({ profile, params }: Rendering, param: string): string {
  return textFor(profile, { ...params, [param]: undefined });
}

/** The template was sound when it loaded, so a failure now is put down to the params. */
function textFor(profile: Profile, params: Partial<Params>): string {
  try {
    return renderText(profile.templates, profile.params.keys(), params);
  } catch (cause) {
    const message = `\`${profile.id}\` cannot be rendered with these params. ${messageOf(cause)}`;
    throw new ZerolayerError("profile_render_failed", message, { status: 400, cause });
  }
}
