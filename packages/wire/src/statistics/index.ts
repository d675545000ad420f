export {
  detectableDifference,
  type PairCounts,
  pairedInterval,
  SIGNIFICANCE,
  signTest,
  tallyPairs,
} from "./paired.ts";
