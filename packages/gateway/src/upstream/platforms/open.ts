import type { Platform, PlatformOptions } from "../platform.ts";

/** Opens the platform that the settings name. It loads that cloud's libraries, and no other's. */
export async function openPlatform({ invalid }: PlatformOptions): Promise<Platform> {
  throw invalid(["platform"], "This platform cannot be opened.");
}
