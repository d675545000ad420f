export { type CheckOptions, check } from "./check.ts";
export type { CheckResult, Diagnostic } from "./diagnostic.ts";
export { refusalOf } from "./refusal.ts";
export { cureOf } from "./shape/cure.ts";
export { type Fault, isGate, type Key, type Shape } from "./shape/fault.ts";
