export {
  detectableDifference,
  type PairCounts,
  pairedInterval,
  SIGNIFICANCE,
  signTest,
  tallyPairs,
} from "./paired.ts";
export { compareRates, type ErrorRates, rateRatioInterval, type Stratum } from "./sequential.ts";
