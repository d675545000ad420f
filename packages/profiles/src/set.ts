import type { ProfileInfo } from "@zerolayer/schema/context";
import { ZerolayerError } from "@zerolayer/wire";
import { Catalog } from "./catalog.ts";
import { schemaOf } from "./param.ts";
import type { Profile } from "./profile.ts";
import { quoted } from "./text.ts";

/** Every version of every profile that is served. It never changes; a reload makes another. */
export class ProfileSet extends Catalog<Profile> {
  /** For `GET /v1/profiles`: the newest version of each name. */
  list(): ProfileInfo[] {
    return this.latest().map((profile) => this.describe(profile));
  }

  /** What a caller may know of a profile, which is neither its text nor its guards. */
  describe({ name, version, description, params }: Profile): ProfileInfo {
    const versions = this.versions(name).map((each) => each.version);
    return { type: "profile", name, version, versions, description, params: schemaOf(params) };
  }
}

export interface Selector {
  /** Absent where `debug-verbose` stands alone. */
  name?: string;
  version?: string;
  /** `name` or `name@version`, for `ProfileSet.get`. */
  reference?: string;
  debug: boolean;
}

export const DEBUG_PROFILE = "debug-verbose";

/** Reads `context_profile` or `X-Context-Profile`. */
export function parseSelector(text: string): Selector {
  const parts = text.split(",", 3).map((part) => part.trim());
  const references = parts.filter((part) => part !== DEBUG_PROFILE);
  const [reference] = references;
  if (reference === "" || references.length > 1 || parts.length > 2) {
    const message = `${quoted(text)} does not name one profile. Write \`name\` or \`name@version\`, with \`,${DEBUG_PROFILE}\` after it for a trace.`;
    throw new ZerolayerError("invalid_profile", message, { status: 400 });
  }
  const [name, version] = reference?.split("@", 2) ?? [];
  return { name, version, reference, debug: references.length < parts.length };
}
