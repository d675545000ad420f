import type { GatewayConfig } from "@zerolayer/schema/gateway";
import type { Key } from "@zerolayer/validate";
import { nearest } from "@zerolayer/wire";
import { modelsByName } from "@zerolayer/wire/prompt";
import type { Settings } from "../core/exchange.ts";
import { UpstreamPrices } from "../core/prices.ts";
import type { Config } from "./config.ts";
import { upstreamsOf } from "./upstreams.ts";

/** It throws for a price that could never apply, since the list price would be billed in silence. */
export function pricesIn(config: Config): Settings["pricesOf"] {
  if (config.prices?.["*"]) {
    const message =
      "This would replace every list price. If that is meant, put it under an upstream.";
    throw config.invalid(["prices", "*"], message);
  }
  checkNames(config, [], config.prices);
  const byName = new Map<string, UpstreamPrices>();
  for (const { name, settings, location } of upstreamsOf(config)) {
    checkNames(config, location, settings.prices);
    byName.set(name, new UpstreamPrices(settings, config.prices));
  }
  // `--upstream` can give a lone upstream another name.
  const others = new UpstreamPrices(config.upstream ?? {}, config.prices);
  return (upstream) => byName.get(upstream) ?? others;
}

/** A name that the model table lacks may be a new model's, so only its family is checked. */
function checkNames(config: Config, location: Key[], prices: GatewayConfig["prices"]): void {
  for (const name in prices) {
    const at = [...location, "prices", name];
    if (name !== "*" && name.includes("*")) {
      throw config.invalid(at, "A price is for one model. Give its whole name.");
    }
    const family = /^claude-([a-z]+)/.exec(name)?.[1];
    if (family === undefined || modelsByName().has(name)) continue;
    const families = new Set([...modelsByName().values()].flatMap(({ line }) => line ?? []));
    const meant = nearest(family, families);
    if (meant && meant !== family) throw config.invalid(at, `Did you mean \`claude-${meant}\`?`);
  }
}
