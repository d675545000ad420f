import type { Diagnostic, Severity } from "./diagnostic.ts";
import type { CheckOptions } from "./options.ts";
import type { Draft } from "./repair/draft.ts";
import type { Fault, Key } from "./shape/fault.ts";
import type { View } from "./view/view.ts";

/** A request, with the options under which it is checked. */
export interface Example {
  request: unknown;
  options?: CheckOptions;
}

/** A rule as `zerolayer explain` and the rules page show it. */
export interface Rule {
  id: string;
  /** What must hold, in one sentence. */
  summary: string;
  explanation: string;
  cure: string;
  /** The HTTP status with which the API refuses. */
  status: number;
  /** Whether `repair` cures it, where that takes no guess. */
  repairable: boolean;
  /** Print these with `formatExample`, since an example of a size limit is huge. */
  failing: Example;
  passing: Example;
}

/** Edits the request, and says what it did. */
export type Fix = (draft: Draft) => string;

export interface Finding {
  /** The place in the JSON. */
  at: Key[];
  /** The place as the API names it, where that is not `at`. */
  path?: string;
  message: string;
  /** A cure more exact than the rule's own. */
  hint?: string;
  /** An error by default. */
  severity?: Severity;
  details?: Diagnostic["details"];
  fix?: Fix | undefined;
  /** The fix of this warning is harmless, so `repair` applies it to a request that it changes anyway. */
  precaution?: boolean;
}

export type Report = (finding: Finding) => void;

export interface RuleDefinition extends Omit<Rule, "status" | "repairable"> {
  /** 400 by default. */
  status?: number;
  repairable?: true;
  /** The shape faults that are this rule's, as a pattern for `KIND PATH`. The first match wins. */
  claims?: RegExp;
  /** Improves on the wording of a claimed fault, or adds its fix. */
  refine?(fault: Fault, request: unknown): Partial<Finding> | undefined;
  /** Finds what a shape cannot see. */
  check?(view: View, report: Report): void;
}
