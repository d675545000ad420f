import type { UpstreamPlatform } from "@zerolayer/schema/gateway";
import { platformsOf } from "@zerolayer/wire/prompt";
import type { Platform, PlatformOptions } from "../platform.ts";
import { openIdentity } from "./auth/open.ts";
import { betasFor } from "./betas.ts";
import { type Dialect, segment } from "./dialect.ts";
import { lackedInBody, lackedRoute, type PlatformFacts } from "./lacks.ts";
import { idOn, inferenceProfileOf } from "./model-ids.ts";
import { mantleDialect, nativeDialect } from "./native.ts";
import { createSend } from "./send.ts";
import { required } from "./settings.ts";
import { vertexAddress, vertexDialect } from "./vertex.ts";

/** Where a platform is, and what it speaks. */
interface Site {
  /** What `url` replaces. */
  address: string;
  /** The path under the address where the API starts. A `url` may end in it, as the SDKs' base URLs do. */
  prefix?: string;
  dialect: Dialect;
  inferenceProfile?: string;
}

/** The model table knows of nothing that Google Cloud lacks. */
const GOOGLE_CLOUD: PlatformFacts = { display_name: "Claude on Google Cloud" };

/** Opens the platform that the settings name. It loads that cloud's libraries, and no other's. */
export async function openPlatform(options: PlatformOptions): Promise<Platform> {
  const { settings } = options;
  const { url, drop_betas = [] } = settings;
  const id = settings.platform as UpstreamPlatform;
  const facts = platformsOf().find((each) => each.id === id) ?? GOOGLE_CLOUD;
  const { address, prefix = "", dialect, inferenceProfile } = await SITES[id](options, facts);
  const base = new URL(url ?? address);
  const send = createSend({
    name: facts.display_name,
    identity: await openIdentity(id, base, options),
    connection: options.connect(address),
    prefix: base.pathname.replace(/\/+$/, "").endsWith(prefix) ? "" : prefix,
    dialect,
    betasOf: (header) => betasFor(header, facts, drop_betas),
  });
  const workspace = id === "aws" ? required("workspace", options) : undefined;
  return {
    idOf: (model) =>
      facts.lacks_models?.includes(model) ? undefined : idOn(id, model, inferenceProfile),
    lacks: ({ route, body }) => (body ? lackedInBody(facts, body) : lackedRoute(facts, route)),
    send(request) {
      // A caller's own header has passed the check of its key's grants.
      if (workspace)
        (request.headers as Record<string, string>)["anthropic-workspace-id"] ??= workspace;
      return send(request);
    },
  };
}

type OpenSite = (options: PlatformOptions, facts: PlatformFacts) => Site | Promise<Site>;

const SITES: Readonly<Record<UpstreamPlatform, OpenSite>> = {
  async bedrock(options, facts) {
    const region = required("region", options);
    const { inference_profile: profile = inferenceProfileOf(region) } = options.settings;
    // It loads AWS's event-stream codec.
    const { bedrockDialect } = await import("./bedrock.ts");
    return {
      address: `https://bedrock-runtime.${region}.amazonaws.com`,
      dialect: bedrockDialect(facts.body_version),
      inferenceProfile: profile === "none" ? undefined : profile,
    };
  },
  "bedrock-mantle": (options) => ({
    address: `https://bedrock-mantle.${required("region", options)}.api.aws`,
    prefix: "/anthropic",
    dialect: mantleDialect,
  }),
  aws: (options) => ({
    address: `https://aws-external-anthropic.${required("region", options)}.api.aws`,
    dialect: nativeDialect,
  }),
  vertex: (options, facts) => ({
    address: vertexAddress(required("region", options)),
    prefix: "/v1",
    dialect: vertexDialect(
      facts.body_version,
      required("project", options),
      required("region", options),
    ),
  }),
  "google-cloud"(options) {
    const part = (name: "project" | "workspace"): string => segment(required(name, options));
    const address =
      options.settings.url ??
      `https://claude.googleapis.com/v1/projects/${part("project")}/locations/global/workspaces/${part("workspace")}/invoke`;
    return { address, dialect: nativeDialect };
  },
  foundry: (options) => ({
    address:
      options.settings.url ?? `https://${required("resource", options)}.services.ai.azure.com`,
    prefix: "/anthropic",
    dialect: nativeDialect,
  }),
};
