import type { KeyObject } from "node:crypto";
import type { KeyRecord, KeyScope } from "@zerolayer/schema/gateway";
import { forbidden } from "./errors.ts";

/** Who sent a request. */
export interface Caller {
  id: string;
  account: string;
  /** Its entry in the key file. With no key file there is none, and it may do anything. */
  key?: KeyRecord;
  /** When the key that it sent stops working. After a rotation, that differs from its entry's. */
  expires?: string;
  /** Every secret that it may have signed with. */
  signingSecrets(): string[];
  /** What signs its tool ids: the master secrets, if any. With no key file, it is its own key. */
  accountSecrets: readonly string[];
  /**
   * With a key file: the hash of the account's first key in it. All of the account's keys share it on
   * every gateway, and the database never has it. It must sign nothing, since the file shows it.
   */
  firstKeyHash?: string;
  /** With a key file: what signs its tool ids while there is no master secret, and verifies those. */
  idKeys?: IdKeys;
}

export interface KeyPair {
  privateKey: KeyObject;
  /** Its 32 bytes in base64url, as the key file lists it. */
  publicKey: string;
}

/** What signs and verifies tool ids for one key of the key file. */
export interface IdKeys {
  /** The key that the caller sent. */
  readonly key: string;
  /** The public keys of the account's keys, past and present, apart from revoked ones. */
  readonly publicKeys: readonly string[];
  /** The pair that is derived from `key`. */
  pair(): KeyPair;
  /** Makes sure that a public key is on record, before an id that needs it is given out. */
  record(publicKey: string): void;
}

/** In a key's `profiles`, this lets the key send requests that name no profile. */
export const NO_PROFILE = "none";

export function requireScope({ key }: Caller, scope: KeyScope): void {
  if (!key || key.scopes.includes(scope)) return;
  throw forbidden("missing_scope", `This needs the scope ${scope}. Use a key that has it.`);
}
