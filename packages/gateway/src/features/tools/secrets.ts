import type { ToolSetting } from "@zerolayer/schema/gateway";
import type { Key } from "@zerolayer/validate";
import type { Config, Env } from "../../config/config.ts";
import { secretAt } from "../../config/config.ts";
import { upstreamsOf } from "../../config/upstreams.ts";

type Settings = Record<string, ToolSetting> | undefined;

/** Reads the tools' secrets from the environment, and removes them from what tools return. */
export class Secrets {
  readonly #config: Config;
  readonly #env: Env;
  /** Longest first, so that a secret that contains another is replaced whole. */
  #spellings: string[] = [];

  constructor(config: Config, env: Env) {
    this.#config = config;
    this.#env = env;
    // A module runs in this process, and could quote these too.
    const { store, master_secret_envs = [] } = config;
    const keys = upstreamsOf(config).map(({ settings }) => settings.api_key_env);
    for (const name of [...keys, store?.password_env, ...master_secret_envs]) {
      const secret = name && Object.hasOwn(env, name) && env[name]?.trim();
      if (secret) this.#remember(secret);
    }
  }

  /** The values of a map of settings, which stands at this place in the config. */
  resolve(settings: Settings, location: Key[]): Record<string, string> {
    const entries = Object.entries(settings ?? {}).map(([name, setting]) => {
      if (typeof setting === "string") return [name, setting];
      const secret = secretAt(this.#config, [...location, name, "env"], setting.env, this.#env);
      this.#remember(secret);
      return [name, (setting.prefix ?? "") + secret];
    });
    return Object.fromEntries(entries);
  }

  readonly scrub = (text: string): string =>
    this.#spellings.reduce((rest, spelling) => rest.replaceAll(spelling, "[secret]"), text);

  /** Servers echo what they were sent, in a URL or in JSON, where some escape slashes as well. */
  #remember(secret: string): void {
    const json = JSON.stringify(secret).slice(1, -1);
    const form = new URLSearchParams({ "": secret }).toString().slice(1);
    const spellings = [secret, json, json.replaceAll("/", "\\/"), encodeURIComponent(secret), form];
    this.#spellings = [...new Set([...this.#spellings, ...spellings])];
    this.#spellings.sort((a, b) => b.length - a.length);
  }
}
