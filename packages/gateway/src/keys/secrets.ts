import { createHmac, hash, randomBytes } from "node:crypto";
import type { Config, Env } from "../config/config.ts";
import { secretAt } from "../config/config.ts";

const MIN_MASTER_LENGTH = 32;

/** Makes a key of 256 random bits. That cannot be guessed, so a fast hash is enough to store it. */
export function newKey(): string {
  return `zl_${randomBytes(32).toString("base64url")}`;
}

export function sha256(text: string): string {
  return hash("sha256", text);
}

/** A signing secret derives from the key's hash, so rotating the key changes it too. */
export function signingSecretOf(master: string, keyHash: string): string {
  return `zls_${createHmac("sha256", master).update(`envelope:${keyHash}`).digest("base64url")}`;
}

/** Reads the master secrets. The first one signs, and all of them verify. */
export function masterSecretsOf(config: Config, env: Env): string[] {
  return (config.master_secret_envs ?? []).map((_, index) => masterSecretAt(config, env, index));
}

/** Throws if the variable at this place in `master_secret_envs` does not hold a usable secret. */
export function masterSecretAt(config: Config, env: Env, index: number): string {
  const location = ["master_secret_envs", index];
  const secret = secretAt(config, location, config.master_secret_envs?.[index] ?? "", env);
  if (secret.length >= MIN_MASTER_LENGTH) return secret;
  const message = `The secret is under ${MIN_MASTER_LENGTH} characters. Make one with \`openssl rand -hex 32\`.`;
  throw config.invalid(location, message);
}
