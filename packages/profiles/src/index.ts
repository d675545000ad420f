export type { ParamOptions, Params } from "./check-params.ts";
export { type AppliedDefaults, type DefaultsOptions, defaultsFor } from "./defaults.ts";
export { type Change, diffProfiles, type ProfileDiff } from "./diff.ts";
export { formatProfile, type TextPart } from "./format.ts";
export { type Imported, type ImportOptions, importProfiles } from "./import.ts";
export {
  compareWithLock,
  compileProfiles,
  type LoadOptions,
  loadProfiles,
  lockProfiles,
  openProfile,
} from "./load.ts";
export { LOCK_FILE, type LockChange } from "./lock.ts";
export { describeRange, describeUse, type Param } from "./param.ts";
export { ACTION_STRENGTH, combinePolicies, type Guard, type Policy } from "./policy.ts";
export type { Profile } from "./profile.ts";
export { type Rendering, render, renderWith, renderWithout } from "./render.ts";
export { type ProfileSet, parseSelector, type Selector } from "./set.ts";
export { ENFORCED_PARAMS } from "./standard-params.ts";
export { starterProfile } from "./starter.ts";
export { traceOf } from "./trace.ts";
export { type ParamVariants, variantsOf } from "./variants.ts";
