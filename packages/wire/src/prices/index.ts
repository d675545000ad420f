export {
  type Cost,
  type CostOptions,
  costAt,
  costOf,
  ratesFor,
  type Terms,
  termsOf,
} from "./cost.ts";
export { formatDollars, type Money, parseDollars } from "./money.ts";
export { type ModelNames, type Price, PriceList, type Rates, servedModel } from "./price-list.ts";
export { inputOf, readUsage, sumTokens, type Tokens, type Usage } from "./usage.ts";
