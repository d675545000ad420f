import type { ContextParamValue } from "@zerolayer/schema/context";

/**
 * Each profile's params, by its name. `zerolayer profiles types` writes a file that fills it in.
 * Until then, any profile and any params compile.
 */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be augmented
export interface Profiles {}

type Name = keyof Profiles & string;

/** Where `Profiles` lists versions as `name@version`, no others will do. */
type AnyVersion = [Extract<Name, `${string}@${string}`>] extends [never] ? `@${string}` : never;

type Spelling<Profile extends string> = `${Profile}${"" | AnyVersion}${"" | ",debug-verbose"}`;

/** `{}` would take any key, so a profile with no params gets a type that takes none. */
type ParamsOf<Profile extends Name> = [keyof Profiles[Profile]] extends [never]
  ? Record<string, never>
  : Profiles[Profile];

type Named<Profile> = Profile extends Name
  ? Partial<Profiles[Profile]> extends Profiles[Profile]
    ? { context_profile: Spelling<Profile>; context_params?: ParamsOf<Profile> }
    : { context_profile: Spelling<Profile>; context_params: ParamsOf<Profile> }
  : never;

/** `name` or `name@version`, with or without `,debug-verbose`. */
export type ProfileName = [Name] extends [never] ? string : Spelling<Name>;

/** A profile and its params. Where the request names none, a header or the key may. */
export type ProfileFields = [Name] extends [never]
  ? { context_profile?: string; context_params?: Record<string, ContextParamValue> }
  : Named<Name> | { context_profile?: "debug-verbose"; context_params?: ParamsOf<Name> };
