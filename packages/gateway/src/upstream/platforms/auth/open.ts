// Chooses whose credentials reach a platform, and loads that cloud's library only if they need it.
import { resolve } from "node:path";
import type { UpstreamPlatform } from "@zerolayer/schema/gateway";
import { isObject } from "@zerolayer/wire/json";
import { readText } from "../../../config/config.ts";
import type { PlatformOptions } from "../../platform.ts";
import { CREDENTIAL_HEADERS, fixedHeader, type Identity } from "./identity.ts";

/** The name under which each of AWS's platforms is signed. */
const AWS_SERVICES: Partial<Record<UpstreamPlatform, string>> = {
  bedrock: "bedrock",
  "bedrock-mantle": "bedrock-mantle",
  aws: "aws-external-anthropic",
};

/** Each of these names credentials, so an upstream has at most one. */
const SOURCES = ["api_key_env", "aws_keys", "aws_profile", "credentials_file"] as const;

/** `base` is the address that requests go to. Nothing is fetched until the first request. */
export async function openIdentity(
  platform: UpstreamPlatform,
  base: URL,
  options: PlatformOptions,
): Promise<Identity> {
  const { settings, apiKey, env, invalid } = options;
  const [source, second] = SOURCES.filter((name) => settings[name] !== undefined);
  if (second)
    throw invalid([second], `\`${source}\` names the credentials already. Remove one of the two.`);
  if (apiKey !== undefined)
    return platform === "foundry"
      ? fixedHeader("x-api-key", apiKey)
      : fixedHeader("authorization", `Bearer ${apiKey}`);
  const names = Object.keys(settings.headers ?? {});
  if (!source && names.some((name) => CREDENTIAL_HEADERS.includes(name.toLowerCase())))
    return () =>
      ({ headers }) =>
        headers;

  const service = AWS_SERVICES[platform];
  if (service) {
    const { awsIdentity } = await import("./aws.ts");
    const { region = "", aws_profile: profile } = settings;
    return awsIdentity({ service, region, base, keys: awsKeysOf(options), profile, env });
  }
  if (platform === "foundry") return (await import("./azure.ts")).azureIdentity;
  const { googleIdentity } = await import("./google.ts");
  // A wrong file stops the start. It is read again later, since its key may have been replaced.
  await readGoogleCredentials(options);
  return googleIdentity(settings.project, () => readGoogleCredentials(options));
}

function awsKeysOf({ settings: { aws_keys: names }, readSecret }: PlatformOptions) {
  if (!names) return undefined;
  const { access_key_id_env: id, secret_access_key_env: secret, session_token_env: token } = names;
  return {
    accessKeyId: readSecret(["aws_keys", "access_key_id_env"], id),
    secretAccessKey: readSecret(["aws_keys", "secret_access_key_env"], secret),
    sessionToken: token && readSecret(["aws_keys", "session_token_env"], token),
  };
}

async function readGoogleCredentials({
  settings,
  folder,
  invalid,
}: PlatformOptions): Promise<object | undefined> {
  if (settings.credentials_file === undefined) return undefined;
  const text = await readText(resolve(folder, settings.credentials_file));
  try {
    const credentials: unknown = JSON.parse(text);
    if (isObject(credentials) && typeof credentials.type === "string") return credentials;
  } catch {
    // The parser's message would quote the file, which holds a key.
  }
  throw invalid(
    ["credentials_file"],
    "This is not a JSON file of Google credentials, with a `type`.",
  );
}
