import type { Rule, RuleDefinition } from "../rule.ts";
import { loneSurrogate } from "./body/lone-surrogate.ts";
import { nestingDepth } from "./body/nesting-depth.ts";
import { requestTooLarge } from "./body/request-too-large.ts";
import { cacheControlInsideResult } from "./cache/cache-control-inside-result.ts";
import { cacheControlMaxFour } from "./cache/cache-control-max-four.ts";
import { cacheControlOnEmptyText } from "./cache/cache-control-on-empty-text.ts";
import { cacheTtlOrder } from "./cache/cache-ttl-order.ts";
import { assistantDocument } from "./content/assistant-document.ts";
import { assistantImage } from "./content/assistant-image.ts";
import { blockRole } from "./content/block-role.ts";
import { citationsAllOrNone } from "./content/citations-all-or-none.ts";
import { documentNotEmpty } from "./content/document-not-empty.ts";
import { errorResultNotEmpty } from "./content/error-result-not-empty.ts";
import { errorResultTextOnly } from "./content/error-result-text-only.ts";
import { messageContentNonEmpty } from "./content/message-content-non-empty.ts";
import { messagesNonEmpty } from "./content/messages-non-empty.ts";
import { resultContentUnmixed } from "./content/result-content-unmixed.ts";
import { resultStatusOrError } from "./content/result-status-or-error.ts";
import { searchResultCitations } from "./content/search-result-citations.ts";
import { textBlockNonEmpty } from "./content/text-block-non-empty.ts";
import { textNotOnlyWhitespace } from "./content/text-not-only-whitespace.ts";
import { userTextCitations } from "./content/user-text-citations.ts";
import { compactionBlock } from "./context/compaction-block.ts";
import { compactionContent } from "./context/compaction-content.ts";
import { compactionRequest } from "./context/compaction-request.ts";
import { contextEditThinking } from "./context/context-edit-thinking.ts";
import { imageBase64Valid } from "./media/image-base64-valid.ts";
import { imageCount } from "./media/image-count.ts";
import { imageFitsModel } from "./media/image-fits-model.ts";
import { imageMaxBytes } from "./media/image-max-bytes.ts";
import { imageMaxDimension } from "./media/image-max-dimension.ts";
import { imageMediaTypeMatches } from "./media/image-media-type-matches.ts";
import { imageNotEmpty } from "./media/image-not-empty.ts";
import { manyImageMaxDimension } from "./media/many-image-max-dimension.ts";
import { pdfNotEncrypted } from "./media/pdf-not-encrypted.ts";
import { pdfPageCount } from "./media/pdf-page-count.ts";
import { pdfValid } from "./media/pdf-valid.ts";
import { sourceUrlHttps } from "./media/source-url-https.ts";
import { advisorPairing } from "./model/advisor-pairing.ts";
import { contextWindow } from "./model/context-window.ts";
import { effortByModel } from "./model/effort-by-model.ts";
import { fallbackModels } from "./model/fallback-models.ts";
import { featureByModel } from "./model/feature-by-model.ts";
import { forcedToolUnsupported } from "./model/forced-tool-unsupported.ts";
import { inferenceGeo } from "./model/inference-geo.ts";
import { maxTokensModelLimit } from "./model/max-tokens-model-limit.ts";
import { modelNotFound } from "./model/model-not-found.ts";
import { modelRetired } from "./model/model-retired.ts";
import { speedByModel } from "./model/speed-by-model.ts";
import { taskBudgetByModel } from "./model/task-budget-by-model.ts";
import { toolTypeByModel } from "./model/tool-type-by-model.ts";
import { fallbackBoundary } from "./pairing/fallback-boundary.ts";
import { orphanServerToolResult } from "./pairing/orphan-server-tool-result.ts";
import { orphanToolResult } from "./pairing/orphan-tool-result.ts";
import { runningResult } from "./pairing/running-result.ts";
import { serverToolUseNeedsResult } from "./pairing/server-tool-use-needs-result.ts";
import { singleResultPerCall } from "./pairing/single-result-per-call.ts";
import { textAfterToolUse } from "./pairing/text-after-tool-use.ts";
import { toolResultMustComeFirst } from "./pairing/tool-result-must-come-first.ts";
import { toolUseIdUnique } from "./pairing/tool-use-id-unique.ts";
import { toolUseNeedsResult } from "./pairing/tool-use-needs-result.ts";
import { platformBody } from "./platform/platform-body.ts";
import { platformLimits } from "./platform/platform-limits.ts";
import { platformModelId } from "./platform/platform-model-id.ts";
import { prefillTrailingWhitespace } from "./prefill/prefill-trailing-whitespace.ts";
import { prefillUnsupported } from "./prefill/prefill-unsupported.ts";
import { prefillWithOutputFormat } from "./prefill/prefill-with-output-format.ts";
import { prefillWithThinking } from "./prefill/prefill-with-thinking.ts";
import { callerKnown } from "./references/caller-known.ts";
import { citationTarget } from "./references/citation-target.ts";
import { containerNeedsCodeExecution } from "./references/container-needs-code-execution.ts";
import { containerRequired } from "./references/container-required.ts";
import { mcpReferences } from "./references/mcp-references.ts";
import { pendingServerTool } from "./references/pending-server-tool.ts";
import { programmaticMarker } from "./references/programmatic-marker.ts";
import { programmaticResult } from "./references/programmatic-result.ts";
import { programmaticTool } from "./references/programmatic-tool.ts";
import { betaKnown } from "./request/beta-known.ts";
import { billingInBatch } from "./request/billing-in-batch.ts";
import { contextEditTrigger } from "./request/context-edit-trigger.ts";
import { countTokensLimits } from "./request/count-tokens-limits.ts";
import { customIdUnique } from "./request/custom-id-unique.ts";
import { exclusiveFields } from "./request/exclusive-fields.ts";
import { maxTokensZero } from "./request/max-tokens-zero.ts";
import { metadataUserId } from "./request/metadata-user-id.ts";
import { previousMessageId } from "./request/previous-message-id.ts";
import { stopSequenceNotBlank } from "./request/stop-sequence-not-blank.ts";
import { streamInBatch } from "./request/stream-in-batch.ts";
import { taskBudgetMinimum } from "./request/task-budget-minimum.ts";
import { samplingRemoved } from "./sampling/sampling-removed.ts";
import { temperatureWithTopP } from "./sampling/temperature-with-top-p.ts";
import { thinkingTemperature } from "./sampling/thinking-temperature.ts";
import { thinkingTopK } from "./sampling/thinking-top-k.ts";
import { thinkingTopP } from "./sampling/thinking-top-p.ts";
import { citationsWithOutputFormat } from "./schemas/citations-with-output-format.ts";
import { inputExamplesValid } from "./schemas/input-examples-valid.ts";
import { inputSchemaDraft202012 } from "./schemas/input-schema-draft-2020-12.ts";
import { inputSchemaPropertyKeys } from "./schemas/input-schema-property-keys.ts";
import { inputSchemaTopLevelCombinator } from "./schemas/input-schema-top-level-combinator.ts";
import { outputSchemaClosedObjects } from "./schemas/output-schema-closed-objects.ts";
import { outputSchemaUnsupportedKeywords } from "./schemas/output-schema-unsupported-keywords.ts";
import { strictSchemaLimits } from "./schemas/strict-schema-limits.ts";
import { answerOnlyValue } from "./shape/answer-only-value.ts";
import { cacheControlOnThinking } from "./shape/cache-control-on-thinking.ts";
import { documentMediaTypeAllowed } from "./shape/document-media-type-allowed.ts";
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
import { messageEffort } from "./system/message-effort.ts";
import { systemRolePlacement } from "./system/system-role-placement.ts";
import { systemRoleUnsupported } from "./system/system-role-unsupported.ts";
import { systemTextNotBlank } from "./system/system-text-not-blank.ts";
import { systemTurnScoped } from "./system/system-turn-scoped.ts";
import { toolChangeAllowed } from "./system/tool-change-allowed.ts";
import { thinkingBudgetBelowMaxTokens } from "./thinking/thinking-budget-below-max-tokens.ts";
import { thinkingForcedTool } from "./thinking/thinking-forced-tool.ts";
import { thinkingNotLastBlock } from "./thinking/thinking-not-last-block.ts";
import { thinkingSignatureValid } from "./thinking/thinking-signature-valid.ts";
import { thinkingTypeByModel } from "./thinking/thinking-type-by-model.ts";
import { threadCreateOnly } from "./thread/thread-create-only.ts";
import { threadRepeatedAnswer } from "./thread/thread-repeated-answer.ts";
import { threadUnsupported } from "./thread/thread-unsupported.ts";
import { allowedCallers } from "./tools/allowed-callers.ts";
import { browserState } from "./tools/browser-state.ts";
import { deferredTools } from "./tools/deferred-tools.ts";
import { inlineToolDefinition } from "./tools/inline-tool-definition.ts";
import { toolChoiceKnown } from "./tools/tool-choice-known.ts";
import { toolNamesUnique } from "./tools/tool-names-unique.ts";
import { toolReferenceKnown } from "./tools/tool-reference-known.ts";
import { toolVersionsConflict } from "./tools/tool-versions-conflict.ts";
import { toolsetEntry } from "./tools/toolset-entry.ts";
import { toolsetResult } from "./tools/toolset-result.ts";
import { webDomainFormat } from "./tools/web-domain-format.ts";
import { webSearchDomainLists } from "./tools/web-search-domain-lists.ts";
import { webSearchLocation } from "./tools/web-search-location.ts";

/** The API parses the body before it looks at any field. */
export const BODY_RULES: readonly RuleDefinition[] = [nestingDepth, requestTooLarge, loneSurrogate];

/** A shape fault goes to the first of these that claims it. */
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
  documentMediaTypeAllowed,
  answerOnlyValue,
  ...GENERAL_RULES,
];

/** The model, and each message on its own. Their fixes clear the way for pairing. */
export const EARLY_RULES: readonly RuleDefinition[] = [
  betaKnown,
  platformBody,
  platformModelId,
  modelNotFound,
  modelRetired,
  platformLimits,
  customIdUnique,
  threadUnsupported,
  threadCreateOnly,
  threadRepeatedAnswer,
  messagesNonEmpty,
  blockRole,
  cacheControlOnEmptyText,
  textBlockNonEmpty,
  textNotOnlyWhitespace,
  messageContentNonEmpty,
  systemTextNotBlank,
  systemRoleUnsupported,
  systemRolePlacement,
  resultStatusOrError,
  errorResultTextOnly,
  errorResultNotEmpty,
  resultContentUnmixed,
  documentNotEmpty,
  compactionContent,
];

export const PAIRING_RULES: readonly RuleDefinition[] = [
  toolUseIdUnique,
  orphanToolResult,
  singleResultPerCall,
  toolResultMustComeFirst,
  toolUseNeedsResult,
  orphanServerToolResult,
  serverToolUseNeedsResult,
  textAfterToolUse,
  runningResult,
];

export const LATE_RULES: readonly RuleDefinition[] = [
  thinkingSignatureValid,
  thinkingNotLastBlock,
  prefillUnsupported,
  prefillWithThinking,
  prefillWithOutputFormat,
  prefillTrailingWhitespace,
  assistantImage,
  assistantDocument,
  userTextCitations,
  thinkingTypeByModel,
  thinkingBudgetBelowMaxTokens,
  thinkingForcedTool,
  thinkingTemperature,
  thinkingTopK,
  thinkingTopP,
  temperatureWithTopP,
  samplingRemoved,
  maxTokensModelLimit,
  maxTokensZero,
  effortByModel,
  messageEffort,
  forcedToolUnsupported,
  featureByModel,
  toolTypeByModel,
  speedByModel,
  inferenceGeo,
  taskBudgetByModel,
  advisorPairing,
  fallbackModels,
  fallbackBoundary,
  countTokensLimits,
  billingInBatch,
  streamInBatch,
  stopSequenceNotBlank,
  metadataUserId,
  previousMessageId,
  exclusiveFields,
  contextEditTrigger,
  contextEditThinking,
  compactionBlock,
  compactionRequest,
  taskBudgetMinimum,
  systemTurnScoped,
  toolChangeAllowed,
  inlineToolDefinition,
  cacheControlInsideResult,
  cacheControlMaxFour,
  cacheTtlOrder,
  toolNamesUnique,
  toolChoiceKnown,
  toolReferenceKnown,
  deferredTools,
  allowedCallers,
  webSearchDomainLists,
  webDomainFormat,
  webSearchLocation,
  toolVersionsConflict,
  toolsetEntry,
  toolsetResult,
  browserState,
  mcpReferences,
  callerKnown,
  containerNeedsCodeExecution,
  containerRequired,
  programmaticTool,
  programmaticMarker,
  programmaticResult,
  pendingServerTool,
  inputSchemaTopLevelCombinator,
  inputSchemaPropertyKeys,
  inputSchemaDraft202012,
  inputExamplesValid,
  outputSchemaClosedObjects,
  outputSchemaUnsupportedKeywords,
  strictSchemaLimits,
  citationsWithOutputFormat,
  searchResultCitations,
  citationTarget,
  citationsAllOrNone,
  sourceUrlHttps,
  imageNotEmpty,
  imageBase64Valid,
  imageMediaTypeMatches,
  imageMaxBytes,
  imageMaxDimension,
  manyImageMaxDimension,
  imageCount,
  imageFitsModel,
  pdfValid,
  pdfNotEncrypted,
  pdfPageCount,
  contextWindow,
];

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
