import type { KeyRecord } from "@zerolayer/schema/gateway";
import type { Settings } from "../core/exchange.ts";
import type { Log } from "../core/log.ts";

/**
 * Logs each account that the config names and no key has. A limit for a misspelt account would
 * otherwise hold nobody, and nothing would show it. It is no error, since the key may come later.
 */
export function logUnknownAccounts(
  { limits, rollouts }: Settings,
  keys: readonly KeyRecord[],
  log: Log,
): void {
  const known = new Set(keys.map(({ account }) => account));
  const check = (setting: string, accounts: readonly string[] = []): void => {
    for (const account of accounts) {
      if (known.has(account)) continue;
      const message = "No key has this account, so the setting does not apply to anyone.";
      log({ level: "warn", event: "unknown_account", setting, account, message });
    }
  };
  check("limits.accounts", Object.keys(limits.accounts ?? {}));
  for (const [name, { evidenceFrom }] of rollouts) {
    check(`rollouts.${name}.evidence_from`, evidenceFrom);
  }
}
