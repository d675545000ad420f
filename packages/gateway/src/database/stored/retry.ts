import { setTimeout as sleep } from "node:timers/promises";

const RETRY_MS = 1000;

/** Repeats a write that has failed, until it works or `isClosed` says to stop. It never rejects. */
export async function keepTrying(
  write: () => Promise<unknown>,
  isClosed: () => boolean,
): Promise<void> {
  for (;;) {
    await sleep(RETRY_MS, undefined, { ref: false });
    try {
      if (!isClosed()) await write();
      return;
    } catch {
      // The database logs its own outage.
    }
  }
}
