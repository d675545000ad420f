import { stat } from "node:fs/promises";
import type { KeyRecord } from "@zerolayer/schema/gateway";
import { messageOf } from "@zerolayer/wire";
import { inTurn } from "../config/reloader.ts";
import type { Log } from "../core/log.ts";
import type { Authenticate } from "./authenticate.ts";
import { keyHolders } from "./authenticate.ts";
import { readKeys } from "./file.ts";
import { openIdKeys } from "./key-pairs.ts";

export interface Keyring {
  authenticate: Authenticate;
  /** The entries that are in force, revoked ones included. */
  keys(): readonly KeyRecord[];
  /** Never rejects: a broken file is logged, and leaves the old keys serving. */
  refresh(): Promise<void>;
  close(): void;
}

export interface Signing {
  masterSecrets: string[];
  /** Whether tool ids that callers' keys have signed are taken. A key's holder could forge those. */
  keysSign: boolean;
}

/**
 * The file is polled, since change events miss a swapped symbolic link or a network file system.
 */
const POLL_MS = 200;
const RETRY_MS = 10_000;

/** Keeps the keys in step with the key file, so that a revocation needs no signal. */
export async function openKeyring(
  file: string,
  { masterSecrets, keysSign }: Signing,
  log: Log,
  onLoad?: (keys: KeyRecord[]) => void,
): Promise<Keyring> {
  const load = async (): Promise<{ keys: KeyRecord[]; authenticate: Authenticate }> => {
    const keys = await readKeys(file);
    onLoad?.(keys);
    const idKeysOf = keysSign ? await openIdKeys(file, keys, log) : undefined;
    return { keys, authenticate: keyHolders(keys, masterSecrets, idKeysOf) };
  };
  // The stamp is taken before each reading, so that a change during one is seen by the next.
  let stamp = await stampOf(file);
  let current = await load();
  const refresh = inTurn(async () => {
    const before = stamp;
    stamp = await stampOf(file);
    if (stamp === before) return;
    try {
      current = await load();
      log({ level: "info", event: "keys_reloaded" });
    } catch (error) {
      log({ level: "error", event: "keys_reload_failed", message: messageOf(error) });
      // A read may fail for a passing reason, such as a lack of file descriptors. That must not
      // lose a revocation.
      setTimeout(() => {
        stamp = "";
      }, RETRY_MS).unref();
    }
  });
  const timer = setInterval(refresh, POLL_MS).unref();
  return {
    authenticate: (request, record) => current.authenticate(request, record),
    keys: () => current.keys,
    refresh,
    close: () => clearInterval(timer),
  };
}

function stampOf(file: string): Promise<string> {
  return stat(file).then(({ ino, size, ctimeMs }) => `${ino} ${size} ${ctimeMs}`, messageOf);
}
