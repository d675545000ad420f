// The id under which each platform serves a model.
import type { UpstreamPlatform } from "@zerolayer/schema/gateway";
import { findModel, platformIdOf } from "@zerolayer/wire/prompt";

/**
 * The inference profile that keeps requests in the geography of an AWS region. A region that matches
 * none, such as Canada's, has no such profile.
 */
const GEOGRAPHIES: readonly [regions: RegExp, profile: string][] = [
  [/^us-gov-/, "us-gov"],
  [/^us-(east|west)-/, "us"],
  [/^eu-/, "eu"],
  [/^ap-northeast-[13]$/, "jp"],
  [/^ap-southeast-[24]$/, "au"],
  [/^ap-/, "apac"],
];

/** The Claude API's ids, as opposed to a platform's ids, ARNs and the names of deployments. */
const API_ID = /^claude-[a-z\d-]+$/;

export function inferenceProfileOf(region: string): string | undefined {
  return GEOGRAPHIES.find(([regions]) => regions.test(region))?.[1];
}

/**
 * A model's id on a platform, from the model table. A model that the table lacks may be new, and
 * gets an id in the platform's current pattern. Any other name is taken for the platform's own id.
 */
export function idOn(platform: UpstreamPlatform, name: string, inferenceProfile?: string): string {
  if (platform === "google-cloud" || !API_ID.test(name)) return name;
  const model = findModel(name);
  const listed = model && platformIdOf(model, platform);
  if (platform === "vertex") return listed ?? name.replace(/-(\d{8})$/, "@$1");
  if (platform === "bedrock-mantle") return listed ?? `anthropic.${name.replace(/-\d{8}$/, "")}`;
  if (platform !== "bedrock") return name;
  const id = listed ?? `anthropic.${name}`;
  return inferenceProfile ? `${inferenceProfile}.${id}` : id;
}
