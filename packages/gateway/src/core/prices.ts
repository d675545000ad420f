import type { GatewayConfig, UpstreamConfig } from "@zerolayer/schema/gateway";
import type { JsonDocument } from "@zerolayer/wire/json/document";
import { PriceList, type Terms } from "@zerolayer/wire/prices";

/** What one upstream charges. */
export class UpstreamPrices {
  readonly list: PriceList;
  readonly #settings: UpstreamConfig;

  constructor(settings: UpstreamConfig, shared: GatewayConfig["prices"]) {
    this.list = new PriceList([settings.prices, shared]);
    this.#settings = settings;
  }

  /** The terms that a request asks for. `id` is its model, as the upstream knows it. */
  termsOf(body: JsonDocument, id: string): Terms {
    const { platform, region } = this.#settings;
    const isRegional = platform?.startsWith("bedrock")
      ? !/(^|\/)global\./.test(id)
      : platform === "vertex" && region !== "global";
    return {
      batch: false,
      fast: body.get("speed") === "fast",
      us: body.get("inference_geo") === "us",
      regional: isRegional,
    };
  }
}
