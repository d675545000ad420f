import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import type { GatewayConfig, TlsConfig } from "@zerolayer/schema/gateway";
import type { Key } from "@zerolayer/validate";
import { readDocument } from "@zerolayer/validate/document";
import * as shapes from "@zerolayer/validate/shapes/gateway";
import { messageOf, ZerolayerError } from "@zerolayer/wire";
import { decodeText } from "@zerolayer/wire/json";

export const CONFIG_FILE = "zerolayer.yaml";
const CONFIG_FILES = [CONFIG_FILE, "zerolayer.yml", "zerolayer.json"];
export const KEY_FILE = "zerolayer.keys.json";

export const NEEDS_KEYS = "Make a key file with `zerolayer keys create`.";

/** The path of a config file, or what one would hold. */
export type ConfigSource = string | Omit<GatewayConfig, "version">;

export type Env = Readonly<Record<string, string | undefined>>;

/** A config whose shape has been checked, and whose paths are absolute. */
export interface Config extends GatewayConfig {
  /** What the paths of tools are relative to. */
  folder: string;
  /** In a test, the tools that are offered to the model but are neither opened nor run. */
  stubbedTools?: ReadonlySet<string>;
  /** Serves the profile versions that the lock does not approve. */
  ignoreLock?: boolean;
  /** An error that gives the line of a setting. */
  invalid(location: Key[], message: string): ZerolayerError;
}

/** The named file, else the config file of the current folder, else the defaults. */
export function findConfig(file?: string): ConfigSource {
  return file ?? configFileIn(".") ?? usualFiles(".");
}

/** Throws if a folder has two, since the settings in one of them would be ignored. */
export function configFileIn(folder: string): string | undefined {
  const found = CONFIG_FILES.map((name) => join(folder, name)).filter(existsSync);
  if (found.length < 2) return found[0];
  const message = `There are several config files: ${found.join(" and ")}. Remove all but one, or choose one with --config.`;
  throw new ZerolayerError("invalid_file", message);
}

/** What a folder has under the usual names. A key file that was made is meant to be enforced. */
function usualFiles(folder: string): Pick<GatewayConfig, "profiles" | "keys"> {
  const ifThere = (name: string) => (existsSync(resolve(folder, name)) ? name : undefined);
  return { profiles: ifThere("profiles"), keys: ifThere(KEY_FILE) };
}

export async function readConfig(source: ConfigSource): Promise<Config> {
  const isFile = typeof source === "string";
  const text = isFile ? await readText(source) : JSON.stringify({ version: 1, ...source }, null, 2);
  const { value, error } = readDocument(text, shapes.GatewayConfig, isFile ? source : "config", {
    patterns: { at: /\.input_schema\.(.+\.)?pattern$/ },
  });
  const locate = (path: string): string => resolve(isFile ? dirname(source) : ".", path);
  const { profiles, keys, tls } = { ...(isFile && usualFiles(dirname(source))), ...value };
  return {
    ...value,
    profiles: profiles && locate(profiles),
    keys: keys && locate(keys),
    tls: tls && { cert: locate(tls.cert), key: locate(tls.key) },
    folder: locate("."),
    invalid: (location, message) => error([{ location, message }]),
  };
}

export async function readText(file: string): Promise<string> {
  try {
    return decodeText(await readFile(file));
  } catch (cause) {
    const message = `${file}: The file cannot be read. ${messageOf(cause)}`;
    throw new ZerolayerError("invalid_file", message, { cause });
  }
}

/** The value of the environment variable that a setting names. */
export function secretAt(config: Config, location: Key[], name: string, env: Env): string {
  const secret = Object.hasOwn(env, name) ? env[name]?.trim() : undefined;
  if (secret) return secret;
  // What does not look like a variable's name may be the secret itself, pasted by mistake.
  const message = /^[A-Z_][A-Z\d_]*$/.test(name)
    ? `The environment variable ${name} is not set. Set it, or remove this setting.`
    : "No environment variable has this name. Give the variable's name, not the secret.";
  throw config.invalid(location, message);
}

/** The certificate and its key, once they are known to belong together. */
export async function readTls(config: Config): Promise<TlsConfig | undefined> {
  if (!config.tls) return undefined;
  const pem = { cert: await readText(config.tls.cert), key: await readText(config.tls.key) };
  try {
    (await import("node:tls")).createSecureContext(pem);
    return pem;
  } catch (error) {
    const message = `These are not a PEM certificate and its key (${messageOf(error)}).`;
    throw config.invalid(["tls"], message);
  }
}
