import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { loadProfiles } from "@zerolayer/profiles";
import type { KeyHash, KeyRecord } from "@zerolayer/schema/gateway";
import { nearest, ZerolayerError } from "@zerolayer/wire";
import type { Config, ConfigSource, Env } from "../config/config.ts";
import { KEY_FILE, readConfig } from "../config/config.ts";
import { dollarFieldIn, NEEDS_DATABASE } from "../config/settings.ts";
import { NO_PROFILE } from "../core/caller.ts";
import { readKeys, updateKeys } from "./file.ts";
import { deriveKeyPair, readPublicKeys } from "./key-pairs.ts";
import { masterSecretAt, newKey, sha256, signingSecretOf } from "./secrets.ts";

export type NewKey = Partial<Omit<KeyRecord, "hash" | "public_keys" | "retiring" | "revoked">> & {
  id: string;
};

/** Shown once: the file keeps only the key's hash. */
export interface IssuedKey {
  id: string;
  key: string;
  /** Present if the config names a master secret, and its variable is set. */
  signing_secret?: string;
  /** What the person who made the key should know, such as why it has no signing secret. */
  notice?: string;
}

/** Manages a config's key file. Running gateways pick each change up. */
export class KeyManager {
  readonly file: string;
  /** Whether the config had no key file. If so, its gateways ask for no key until they restart. */
  readonly isNew: boolean;
  readonly #config: Config;
  readonly #env: Env;

  static async open(config: ConfigSource, env: Env = process.env): Promise<KeyManager> {
    const folder = typeof config === "string" ? dirname(config) : ".";
    return new KeyManager(await readConfig(config), folder, env);
  }

  private constructor(config: Config, folder: string, env: Env) {
    this.file = config.keys ?? join(folder, KEY_FILE);
    this.isNew = config.keys === undefined;
    this.#config = config;
    this.#env = env;
  }

  list(): Promise<KeyRecord[]> {
    return this.isNew && !existsSync(this.file) ? Promise.resolve([]) : readKeys(this.file);
  }

  async create({ id, account = id, scopes, ...rest }: NewKey): Promise<IssuedKey> {
    const profiles = await loadProfiles(this.#config.profiles, { ignoreLock: true });
    const listed = (rest.profiles ?? []).filter((name) => name !== NO_PROFILE);
    for (const name of [rest.pin ?? [], listed].flat()) profiles.get(name);
    const [issued, hash] = this.#issue(id);
    if (rest.require_signature && !this.#masterName) throw this.#noMasterSecret();
    if (dollarFieldIn(rest.limits) && !this.#config.database) {
      throw new ZerolayerError("database_required", NEEDS_DATABASE);
    }
    scopes ??= ["messages.read", "messages.write"];
    await updateKeys(this.file, (keys) => {
      if (keys.some((key) => key.id === id)) {
        const message = `The key "${id}" exists. Rotate it, or choose another id.`;
        throw new ZerolayerError("key_exists", message);
      }
      keys.push({ id, account, hash, scopes, ...rest, public_keys: [publicKeyOf(issued)] });
    });
    return issued;
  }

  /**
   * Replaces a key. The old one keeps working during the overlap, and the two share their limits.
   */
  async rotate(id: string, overlapMs: number, expires?: string): Promise<IssuedKey> {
    const [issued, hash] = this.#issue(id);
    const publicKeysOf = await readPublicKeys(this.file);
    await updateKeys(this.file, (keys) => {
      const key = find(keys, id);
      if (key.revoked !== undefined) {
        throw new ZerolayerError("revoked_key", `The key "${id}" was revoked. Create another.`);
      }
      const now = Date.now();
      const cutShort = (old: KeyHash): KeyHash => {
        const end = Math.min(now + overlapMs, old.expires ? Date.parse(old.expires) : Infinity);
        return { hash: old.hash, expires: new Date(end).toISOString() };
      };
      const olds = [...(key.retiring ?? []), key].map(cutShort);
      key.retiring = olds.filter((old) => Date.parse(old.expires as string) > now);
      key.hash = hash;
      key.expires = expires ?? key.expires;
      const earlier = publicKeysOf(key);
      key.public_keys = [...earlier, publicKeyOf(issued)];
      if (earlier.length === 0 && !this.#masterName) {
        issued.notice =
          "No public key is on record here for the old key. Any tool ids that it signed may work only with that key.";
      }
    });
    return issued;
  }

  /** Ends the key and any that it replaced. Its entry stays, as a record. */
  revoke(id: string): Promise<void> {
    return updateKeys(this.file, (keys) => {
      find(keys, id).revoked ??= new Date().toISOString();
    });
  }

  /** The key's signing secret under the first master secret. */
  async signingSecret(id: string): Promise<string> {
    const { hash } = find(await this.list(), id);
    if (!this.#masterName) throw this.#noMasterSecret();
    return this.#secretOf(hash);
  }

  /** The variable that holds the master secret which signs. The others are not needed here. */
  get #masterName(): string | undefined {
    return this.#config.master_secret_envs?.[0];
  }

  #noMasterSecret(): Error {
    return this.#config.invalid([], "Signing needs a master secret. Set `master_secret_envs`.");
  }

  #issue(id: string): [IssuedKey, hash: string] {
    const key = newKey();
    const hash = sha256(key);
    if (!this.#masterName) return [{ id, key }, hash];
    if (this.#env[this.#masterName]?.trim()) {
      return [{ id, key, signing_secret: this.#secretOf(hash) }, hash];
    }
    const notice = `The master secret is not set here, so the key's signing secret cannot be printed. Only signed requests need it. To get it, run \`zerolayer keys secret ${id}\` where the master secret is set.`;
    return [{ id, key, notice }, hash];
  }

  #secretOf(hash: string): string {
    return signingSecretOf(masterSecretAt(this.#config, this.#env, 0), hash);
  }
}

function publicKeyOf({ key }: IssuedKey): string {
  return deriveKeyPair(key).publicKey;
}

function find(keys: KeyRecord[], id: string): KeyRecord {
  const key = keys.find((each) => each.id === id);
  if (key) return key;
  const ids = keys.map((each) => each.id);
  const near = nearest(id, ids);
  const cure = near ? `Did you mean "${near}"?` : "`zerolayer keys list` shows the ids.";
  throw new ZerolayerError("unknown_key", `No key has that id. ${cure}`);
}
