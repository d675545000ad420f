import type { Rule, RuleDefinition } from "../rule.ts";
import { loneSurrogate } from "./body/lone-surrogate.ts";
import { nestingDepth } from "./body/nesting-depth.ts";
import { requestTooLarge } from "./body/request-too-large.ts";
import { orphanToolResult } from "./pairing/orphan-tool-result.ts";
import { singleResultPerCall } from "./pairing/single-result-per-call.ts";
import { toolResultMustComeFirst } from "./pairing/tool-result-must-come-first.ts";
import { toolUseIdUnique } from "./pairing/tool-use-id-unique.ts";
import { toolUseNeedsResult } from "./pairing/tool-use-needs-result.ts";
import { customIdUnique } from "./request/custom-id-unique.ts";
import { cacheControlOnThinking } from "./shape/cache-control-on-thinking.ts";
import { GENERAL_RULES } from "./shape/general.ts";
import { imageMediaTypeAllowed } from "./shape/image-media-type-allowed.ts";
import { inputSchemaRequired } from "./shape/input-schema-required.ts";
import { maxTokensRequired } from "./shape/max-tokens-required.ts";
import { messageRole } from "./shape/message-role.ts";
import { serverToolIdPattern } from "./shape/server-tool-id-pattern.ts";
import { temperatureRange } from "./shape/temperature-range.ts";
import { thinkingBudgetMinimum } from "./shape/thinking-budget-minimum.ts";
import { thinkingSignatureRequired } from "./shape/thinking-signature-required.ts";
import { toolDescriptionString } from "./shape/tool-description-string.ts";
import { toolNamePattern } from "./shape/tool-name-pattern.ts";
import { toolUseIdPattern } from "./shape/tool-use-id-pattern.ts";
import { toolUseInputObject } from "./shape/tool-use-input-object.ts";
import { unknownBlockType } from "./shape/unknown-block-type.ts";
import { thinkingSignatureValid } from "./thinking/thinking-signature-valid.ts";

/** The API parses the body before it looks at any field. */
export const BODY_RULES: readonly RuleDefinition[] = [nestingDepth, requestTooLarge, loneSurrogate];

export const SHAPE_RULES: readonly RuleDefinition[] = [
  messageRole,
  unknownBlockType,
  toolUseIdPattern,
  serverToolIdPattern,
  toolUseInputObject,
  thinkingSignatureRequired,
  cacheControlOnThinking,
  thinkingBudgetMinimum,
  temperatureRange,
  maxTokensRequired,
  toolNamePattern,
  toolDescriptionString,
  inputSchemaRequired,
  imageMediaTypeAllowed,
  ...GENERAL_RULES,
];

export const EARLY_RULES: readonly RuleDefinition[] = [customIdUnique];

export const PAIRING_RULES: readonly RuleDefinition[] = [
  toolUseIdUnique,
  orphanToolResult,
  singleResultPerCall,
  toolResultMustComeFirst,
  toolUseNeedsResult,
];

export const LATE_RULES: readonly RuleDefinition[] = [thinkingSignatureValid];

/** In the order of their findings, which is also the order of their fixes. */
export const DEFINITIONS: readonly RuleDefinition[] = [
  ...BODY_RULES,
  ...SHAPE_RULES,
  ...EARLY_RULES,
  ...PAIRING_RULES,
  ...LATE_RULES,
];

/** Every rule that a diagnostic or a change can name. */
export const rules: readonly Rule[] = DEFINITIONS.map(
  ({ id, summary, explanation, cure, status = 400, repairable = false, failing, passing }) => ({
    id,
    summary,
    explanation,
    cure,
    status,
    repairable,
    failing,
    passing,
  }),
);
