// With no master secret, tool ids are signed with an Ed25519 key pair that is derived from the
// caller's key. The key file lists the public half, and keeps it after a rotation. So any gateway
// can verify an id whose key is long gone, and a reader of the file cannot sign one. A shared
// secret could not do this: `keys rotate` does not have the old key, so it could not pass one on.
//
// A key that version 0.1.0 made has no public key in the file, and only a gateway, which sees the
// key itself, can derive it. The gateway appends it to a companion file. It never writes the key
// file, where it could overwrite a revocation that an editor or a deployment is just saving.

import { createPrivateKey, createPublicKey, hkdfSync } from "node:crypto";
import { appendFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { KeyRecord } from "@zerolayer/schema/gateway";
import { messageOf } from "@zerolayer/wire";
import type { IdKeys, KeyPair } from "../core/caller.ts";
import type { Log } from "../core/log.ts";

/** The PKCS #8 header that precedes a 32-byte Ed25519 seed (RFC 8410). */
const PKCS8_HEADER = Buffer.from("302e020100300506032b657004220420", "hex");

export function deriveKeyPair(key: string): KeyPair {
  const seed = Buffer.from(hkdfSync("sha256", key, "", "zerolayer tool ids", 32));
  const der = Buffer.concat([PKCS8_HEADER, seed]);
  const privateKey = createPrivateKey({ key: der, format: "der", type: "pkcs8" });
  return { privateKey, publicKey: createPublicKey(privateKey).export({ format: "jwk" }).x ?? "" };
}

/** Returns a function that gives an entry's public keys, from the key file and its companion. */
export async function readPublicKeys(file: string): Promise<(entry: KeyRecord) => string[]> {
  // The companion is optional, and a fault in it must never hold up a revocation.
  const text = await readFile(companionOf(file), "utf8").catch(() => "");
  const recorded = new Map<string, string[]>();
  for (const [, owner = "", publicKey = ""] of text.matchAll(/^(\S+ \S+) ([\w-]{43})\s*$/gm)) {
    recorded.set(owner, [...(recorded.get(owner) ?? []), publicKey]);
  }
  return (entry) => [
    ...new Set([...(entry.public_keys ?? []), ...(recorded.get(ownerOf(entry)) ?? [])]),
  ];
}

/** Returns a function that gives the `IdKeys` of a key, given its entry in the key file. */
export async function openIdKeys(
  file: string,
  entries: KeyRecord[],
  log: Log,
): Promise<(entry: KeyRecord, key: string) => IdKeys> {
  const publicKeysOf = await readPublicKeys(file);
  const byAccount = new Map<string, string[]>();
  for (const entry of entries) {
    const publicKeys = byAccount.get(entry.account) ?? [];
    if (entry.revoked === undefined) publicKeys.push(...publicKeysOf(entry));
    byAccount.set(entry.account, publicKeys);
  }

  return (entry, key) => {
    const publicKeys = byAccount.get(entry.account) ?? [];
    let pair: KeyPair | undefined;
    return {
      key,
      publicKeys,
      pair() {
        pair ??= deriveKeyPair(key);
        return pair;
      },
      record(publicKey) {
        if (publicKeys.includes(publicKey)) return;
        publicKeys.push(publicKey);
        try {
          appendFileSync(companionOf(file), `${ownerOf(entry)} ${publicKey}\n`);
        } catch (error) {
          const message = `For its tool ids to survive a rotation, add "${publicKey}" to the \`public_keys\` of "${entry.id}" in the key file. The gateway could not save it: ${messageOf(error)}`;
          log({ level: "error", event: "public_key_not_saved", message });
        }
      },
    };
  };
}

function companionOf(file: string): string {
  return `${file}.public`;
}

function ownerOf({ id, account }: KeyRecord): string {
  return `${id} ${account}`;
}
