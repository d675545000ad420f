import { unwatchFile, watchFile } from "node:fs";
import { messageOf } from "@zerolayer/wire";
import type { Log } from "../observe/log.ts";
import { inTurn } from "../reloader.ts";
import { type Authenticate, keyHolders } from "./caller.ts";
import { readKeys } from "./file.ts";

export interface Keyring {
  authenticate: Authenticate;
  /** Never rejects: a broken file is logged, and leaves the old keys serving. */
  reload(): Promise<void>;
  close(): void;
}

/** Polling sees what change events miss: a swapped symbolic link, or a network file system. */
const POLL_MS = 200;

/** The key file's keys as they are now, so that a revocation needs no signal. */
export async function openKeyring(
  file: string,
  masterSecrets: string[],
  log: Log,
): Promise<Keyring> {
  let current = keyHolders(await readKeys(file), masterSecrets);
  const read = async (): Promise<void> => {
    try {
      current = keyHolders(await readKeys(file), masterSecrets);
      log({ level: "info", event: "keys_reloaded" });
    } catch (error) {
      log({ level: "error", event: "keys_reload_failed", message: messageOf(error) });
    }
  };
  const reload = inTurn(read);
  watchFile(file, { interval: POLL_MS, persistent: false }, reload);
  return {
    authenticate: (request) => current(request),
    reload,
    close: () => unwatchFile(file, reload),
  };
}
