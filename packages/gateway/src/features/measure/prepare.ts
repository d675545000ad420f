import { type Profile, render } from "@zerolayer/profiles";
import type { ServedProfiles } from "@zerolayer/wire/measure";
import type { Settings } from "../../core/exchange.ts";

/**
 * The profiles, as a measuring upstream is told of them. It needs them all to judge the compiled
 * ones, and reads the newest of the operator's own before anyone asks for them.
 */
export function servedProfiles({ profiles, profilesFolder }: Settings): ServedProfiles {
  const ahead = new Set(profiles.latest().filter(({ builtIn }) => !builtIn));
  return {
    folder: profilesFolder,
    profiles: profiles.all.map((profile) => {
      const { id, hash } = profile;
      return { id, hash, text: ahead.has(profile) ? defaultText(profile) : undefined };
    }),
  };
}

function defaultText(profile: Profile): string | undefined {
  try {
    return render(profile).text;
  } catch {
    // It needs a param, so its first request will do the work.
    return undefined;
  }
}
