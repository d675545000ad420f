import { formatDollars, type Tokens } from "@zerolayer/wire/prices";
import type { Attempt } from "../core/record.ts";
import type { Snapshot } from "../core/snapshot.ts";
import { boundedLabel, modelLabel } from "./labels.ts";
import { Metric, type Series } from "./series.ts";

const MAX_ACCOUNTS = 1000;
const MAX_MODELS = 100;

/** Counts tokens and dollars by account and model. */
export class CostMetrics {
  readonly #account = boundedLabel(MAX_ACCOUNTS);
  readonly #model = boundedLabel(MAX_MODELS);
  /** It is summed in whole units of money, so that small costs add up with no rounding. */
  readonly #cost = new Metric(
    "zerolayer_cost_usd_total",
    "Dollars spent, by `account`, `model` and whether the cost is `estimated`.",
    ["account", "model", "estimated"],
  );
  readonly #unpriced = new Metric(
    "zerolayer_unpriced_calls_total",
    "Billed calls with no price, by `account` and `model`.",
    ["account", "model"],
  );
  readonly #tokens = new Metric(
    "zerolayer_model_tokens_total",
    "Billed tokens, by `account`, `model` and `kind`.",
    ["account", "model", "kind"],
  );

  record(owner: string, attempts: readonly Attempt[]): void {
    for (const attempt of attempts) {
      const { usage, cost } = attempt;
      if (!usage) continue;
      const account = this.#account(owner);
      const model = this.#model(modelLabel(attempt) ?? "");
      addByKind(this.#tokens.with(account).with(model), usage);
      if (!cost) this.#unpriced.with(account).with(model).add();
      else this.#cost.with(account).with(model).with(`${cost.estimated}`).add(Number(cost.amount));
    }
  }

  snapshot(): Snapshot {
    const cost = this.#cost.snapshot();
    const values = cost.values.map(({ labels, value }) => ({
      labels,
      value: Number(formatDollars(BigInt(value))),
    }));
    return [{ ...cost, values }, this.#unpriced.snapshot(), this.#tokens.snapshot()];
  }
}

/** Adds tokens to a series whose next label is their kind. */
export function addByKind(kinds: Series, tokens: Tokens): void {
  const written = tokens.cacheWrite5m + tokens.cacheWrite1h;
  if (tokens.input > 0) kinds.with("input").add(tokens.input);
  if (written > 0) kinds.with("cache_write").add(written);
  if (tokens.cacheRead > 0) kinds.with("cache_read").add(tokens.cacheRead);
  if (tokens.output > 0) kinds.with("output").add(tokens.output);
}
