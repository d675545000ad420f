// Which settings each platform needs and takes.
import type { UpstreamConfig, UpstreamPlatform } from "@zerolayer/schema/gateway";
import type { PlatformOptions } from "../platform.ts";

const AWS: readonly UpstreamPlatform[] = ["bedrock", "bedrock-mantle", "aws"];
const GOOGLE: readonly UpstreamPlatform[] = ["vertex", "google-cloud"];

const TAKEN_BY: Partial<Record<keyof UpstreamConfig, readonly UpstreamPlatform[]>> = {
  region: [...AWS, "vertex"],
  project: GOOGLE,
  workspace: ["aws", "google-cloud"],
  resource: ["foundry"],
  inference_profile: ["bedrock"],
  aws_keys: AWS,
  aws_profile: AWS,
  credentials_file: GOOGLE,
};

/** Throws if a setting belongs to another platform, or to any while the upstream names none. */
export function refuseForeignSettings({
  settings,
  invalid,
}: Pick<PlatformOptions, "settings" | "invalid">): void {
  const { platform } = settings;
  if (!platform && settings.drop_betas)
    throw invalid(["drop_betas"], "This setting needs a `platform`.");
  for (const [name, platforms] of Object.entries(TAKEN_BY)) {
    if (
      settings[name as keyof UpstreamConfig] === undefined ||
      (platform && platforms.includes(platform))
    )
      continue;
    throw invalid(
      [name],
      `This setting is only for an upstream whose \`platform\` is ${platforms.join(" or ")}.`,
    );
  }
}

/** The value of a setting that the platform cannot do without. */
export function required(
  name: "region" | "project" | "workspace" | "resource",
  { settings, invalid }: PlatformOptions,
): string {
  const value = settings[name];
  if (value !== undefined) return value;
  throw invalid(["platform"], `An upstream on ${settings.platform} needs a \`${name}\`.`);
}
