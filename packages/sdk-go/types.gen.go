// Code generated from proto/ by `npm run generate`. DO NOT EDIT.

package zerolayer

import (
	"encoding/json"

	"zerolayer/internal/codec"
)

// The figures of one group. It has a key for each thing that the report is grouped by, which is
// null for the requests that had none.
type UsageRow struct {
	// In UTC, such as 2027-01-31.
	Day string `wire:"day,optional"`

	Account string `wire:"account,optional,nullable"`

	// The key's id.
	Key string `wire:"key,optional,nullable"`

	// The request's metadata.user_id.
	EndUser string `wire:"end_user,optional,nullable"`

	// From X-Usage-Tags: all of them, or those that tag:NAME asks for.
	Tags map[string]string `wire:"tags,optional"`

	Profile        string `wire:"profile,optional,nullable"`
	ProfileVersion string `wire:"profile_version,optional,nullable"`
	Model          string `wire:"model,optional,nullable"`
	Upstream       string `wire:"upstream,optional,nullable"`

	// Such as messages.create.
	Route string `wire:"route,optional"`

	// How the attempt ended, such as answered.
	Outcome string `wire:"outcome,optional"`

	// The HTTP status that the caller got.
	Status int `wire:"status,optional,nullable"`

	// The gateway's error code.
	Error string `wire:"error,optional,nullable"`

	RequestID string `wire:"request_id,optional,nullable"`

	// The attempt's place in its request: from 1, or 0 for a refusal.
	Attempt int `wire:"attempt,optional"`

	// The HTTP status that the gateway got.
	UpstreamStatus int `wire:"upstream_status,optional,nullable"`

	// A request with several attempts counts in the group of its first.
	Requests int64 `wire:"requests"`

	// Calls to an upstream.
	Attempts int64 `wire:"attempts"`

	// Those whose model has no price. Their tokens are counted, and their cost is not.
	UnpricedAttempts int64 `wire:"unpriced_attempts"`

	// Those whose tokens or price the gateway had to estimate.
	EstimatedAttempts int64 `wire:"estimated_attempts"`

	// Those that are still running, or whose gateway was killed. They may cost more than is shown.
	OpenAttempts int64 `wire:"open_attempts"`

	// The input that was neither read from the cache nor written to it.
	InputTokens int64 `wire:"input_tokens"`

	CacheWrite5mTokens int64 `wire:"cache_write_5m_tokens"`
	CacheWrite1hTokens int64 `wire:"cache_write_1h_tokens"`
	CacheReadTokens    int64 `wire:"cache_read_tokens"`
	OutputTokens       int64 `wire:"output_tokens"`
	WebSearches        int64 `wire:"web_searches"`

	// The share of all input that was read from the cache, from 0 to 1.
	CacheHitShare float64 `wire:"cache_hit_share"`

	// By how much writes to the cache exceeded reads, added up over each day, account and model.
	CacheUnreadTokens int64 `wire:"cache_unread_tokens"`

	// What the same tokens would have cost with no cache, less cost_usd. It can be negative.
	CacheSavedUsd string `wire:"cache_saved_usd,nullable"`

	// US dollars as an exact decimal, such as 12.3405. It is null if all of the usage is unpriced.
	CostUsd string `wire:"cost_usd,nullable"`

	Extra Extra `wire:",extra"`
}

func (v UsageRow) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *UsageRow) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type RolloutSide struct {
	Version string `wire:"version"`

	// How many the split gave it.
	Conversations int64 `wire:"conversations"`

	Extra Extra `wire:",extra"`
}

func (v RolloutSide) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *RolloutSide) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type RolloutState string

const (
	RolloutStateRunning    RolloutState = "running"
	RolloutStatePaused     RolloutState = "paused"
	RolloutStateComplete   RolloutState = "complete"
	RolloutStateRolledBack RolloutState = "rolled_back"
	RolloutStateWithdrawn  RolloutState = "withdrawn"
)

// The canary beside the stable version.
type RolloutVerdict string

const (
	RolloutVerdictBetter     RolloutVerdict = "better"
	RolloutVerdictWorse      RolloutVerdict = "worse"
	RolloutVerdictNoEvidence RolloutVerdict = "no_evidence"
)

// Something unwanted that a conversation either has had or has not.
type RolloutMeasure string

const (
	RolloutMeasureErrors     RolloutMeasure = "errors"
	RolloutMeasureRejections RolloutMeasure = "rejections"
	RolloutMeasureRefusals   RolloutMeasure = "refusals"
	RolloutMeasureGuardHits  RolloutMeasure = "guard_hits"
	RolloutMeasureFeedback   RolloutMeasure = "feedback"
	RolloutMeasureCost       RolloutMeasure = "cost"
	RolloutMeasureLatency    RolloutMeasure = "latency"
)

// If the percent has changed, rate and mean weigh each step alike on both sides.
type MeasureFigures struct {
	// The conversations that had it.
	Count int64 `wire:"count"`

	// Their share, from 0 to 1. It is absent while there are no conversations to judge.
	Rate *float64 `wire:"rate,optional"`

	// The mean score of a conversation, the dollars of all its answers, or the milliseconds of one
	// answer. It is not tested.
	Mean *float64 `wire:"mean,optional"`

	Extra Extra `wire:",extra"`
}

func (v MeasureFigures) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MeasureFigures) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type MeasureComparison struct {
	Measure RolloutMeasure `wire:"measure"`

	// What is counted, in words, such as the first answer took over 1,200 ms.
	Description string `wire:"description"`

	Stable MeasureFigures `wire:"stable"`
	Canary MeasureFigures `wire:"canary"`

	// The canary's rate over the stable version's. It is absent while the latter is 0.
	Ratio *float64 `wire:"ratio,optional"`

	// The interval of the ratio. The intervals of all measures hold together, at every look, with a
	// probability of 95%.
	RatioLow float64 `wire:"ratio_low"`

	// It is absent while there is no upper bound.
	RatioHigh *float64 `wire:"ratio_high,optional"`

	Verdict RolloutVerdict `wire:"verdict"`

	// Whether rollback_on names it.
	RollsBack bool `wire:"rolls_back"`

	// For cost in dollars, and for latency in milliseconds: the upper quartile of the rollout's
	// first 100 answers. Those are not compared.
	Threshold *float64 `wire:"threshold,optional"`

	Extra Extra `wire:",extra"`
}

func (v MeasureComparison) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MeasureComparison) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type RolloutWarningCode string

const (
	RolloutWarningCodeSampleRatio    RolloutWarningCode = "sample_ratio"
	RolloutWarningCodeSharedIdentity RolloutWarningCode = "shared_identity"
)

type RolloutWarning struct {
	Code    RolloutWarningCode `wire:"code"`
	Message string             `wire:"message"`
	Extra   Extra              `wire:",extra"`
}

func (v RolloutWarning) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *RolloutWarning) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// A gateway's decision to give the canary no more conversations.
type Rollback struct {
	// In UTC, such as 2027-01-31T09:30:00.000Z.
	Time string `wire:"time"`

	// Those of rollback_on on which the canary was worse.
	Measures []RolloutMeasure `wire:"measures"`

	// The evidence at that time, in words.
	Reason string `wire:"reason"`

	Extra Extra `wire:",extra"`
}

func (v Rollback) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *Rollback) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type RolloutStatus struct {
	Profile string      `wire:"profile"`
	Stable  RolloutSide `wire:"stable"`
	Canary  RolloutSide `wire:"canary"`
	Attempt int         `wire:"attempt"`

	// The canary's share of conversations now. It is 0 once the canary is rolled back or withdrawn.
	Percent float64 `wire:"percent"`

	State RolloutState `wire:"state"`

	// worse if any measure is. Otherwise better if any is, and there is no warning.
	Verdict RolloutVerdict `wire:"verdict"`

	Measures []MeasureComparison `wire:"measures"`

	// Why the split cannot be trusted.
	Warnings []RolloutWarning `wire:"warnings"`

	Rollback *Rollback `wire:"rollback,optional"`
	Extra    Extra     `wire:",extra"`
}

func (v RolloutStatus) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *RolloutStatus) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type RolloutReport struct {
	// Each rollout that has a canary, by profile name.
	Rollouts []RolloutStatus `wire:"rollouts"`

	Extra Extra `wire:",extra"`
}

func (v RolloutReport) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *RolloutReport) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// A profile's name is its id.
type ProfileListParams struct {
	// 20 if left out.
	Limit int `wire:"limit,optional" min:"1" max:"1000"`

	// Gives the page after this item.
	AfterID string `wire:"after_id,optional"`

	// Gives the page before this item.
	BeforeID string `wire:"before_id,optional"`

	Extra Extra `wire:",extra"`
}

func (v ProfileListParams) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ProfileListParams) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// A named, versioned, typed replacement for a system prompt.
type ProfileInfo struct {
	_       struct{} `wire:"type,tag" is:"profile"`
	Name    string   `wire:"name"`
	Version string   `wire:"version"`

	// Every version that can be asked for as name@version.
	Versions []string `wire:"versions"`

	Description string `wire:"description"`

	// The JSON Schema of context_params.
	Params json.RawMessage `wire:"params"`

	// A hash that changes with the version's text, params, defaults, tools or guards.
	Hash string `wire:"hash,optional"`

	Extra Extra `wire:",extra"`
}

func (v ProfileInfo) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ProfileInfo) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ProfileInfoPage struct {
	Data []ProfileInfo `wire:"data"`

	// In the direction that was asked for.
	HasMore bool `wire:"has_more"`

	FirstID string `wire:"first_id,nullable"`
	LastID  string `wire:"last_id,nullable"`
	Extra   Extra  `wire:",extra"`
}

func (v ProfileInfoPage) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ProfileInfoPage) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// ContextParamValue is one of:
//   - [String]
//   - [Number]
//   - [Bool]
//   - [Raw]
type ContextParamValue interface {
	isContextParamValue()
}

func (String) isContextParamValue() {}
func (Number) isContextParamValue() {}
func (Bool) isContextParamValue()   {}
func (Raw) isContextParamValue()    {}

type SafetyCheckParams struct {
	Text string `wire:"text"`

	// If left out: the header's profile, else the key's, else default.
	ContextProfile string `wire:"context_profile,optional"`

	ContextParams map[string]ContextParamValue `wire:"context_params,optional"`
	Extra         Extra                        `wire:",extra"`
}

func (v SafetyCheckParams) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *SafetyCheckParams) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type GuardAction string

const (
	GuardActionRedact  GuardAction = "redact"
	GuardActionBlock   GuardAction = "block"
	GuardActionRestart GuardAction = "restart"
)

// A guard that the text trips. The matched text is never repeated.
type GuardHit struct {
	// The guard's name.
	Guard string `wire:"guard"`

	Action GuardAction `wire:"action"`

	// How many times it matched.
	Count int `wire:"count"`

	Extra Extra `wire:",extra"`
}

func (v GuardHit) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *GuardHit) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type SafetyCheck struct {
	_ struct{} `wire:"type,tag" is:"safety_check"`

	// As name@version.
	Profile string `wire:"profile"`

	// Whether no guard was tripped.
	Passed bool `wire:"passed"`

	Hits  []GuardHit `wire:"hits"`
	Extra Extra      `wire:",extra"`
}

func (v SafetyCheck) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *SafetyCheck) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The gateway key that the request came with.
type CallerKey struct {
	// Its name in logs and commands.
	ID string `wire:"id"`

	// Such as messages.write.
	Scopes []string `wire:"scopes"`

	// When it stops working. For a key that was rotated, that is when the overlap ends.
	Expires string `wire:"expires,optional"`

	// The profile that always applies.
	Pin string `wire:"pin,optional"`

	// The only models that it may use. A * stands for any text.
	Models []string `wire:"models,optional"`

	Extra Extra `wire:",extra"`
}

func (v CallerKey) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CallerKey) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// An upstream of the gateway's.
type CallerUpstream struct {
	// What answers call it in X-Upstream.
	Name string `wire:"name"`

	// The only models that it serves, where the config lists them. A * stands for any text.
	Models []string `wire:"models,optional"`

	Extra Extra `wire:",extra"`
}

func (v CallerUpstream) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CallerUpstream) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The caller, as the gateway sees it.
type CallerInfo struct {
	_ struct{} `wire:"type,tag" is:"caller"`

	// The gateway's clock, in Unix seconds. A proxy writes its own into the Date header.
	Time float64 `wire:"time"`

	// Whether the gateway has a secret with which to check this caller's signatures.
	CanSign bool `wire:"can_sign"`

	// Absent where the gateway has no key file, and passes the caller's key to the upstream.
	Key *CallerKey `wire:"key,optional"`

	// The gateway's upstreams, in the order of its config.
	Upstreams []CallerUpstream `wire:"upstreams,optional"`

	Extra Extra `wire:",extra"`
}

func (v CallerInfo) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CallerInfo) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type UsageParams struct {
	// What to group by, with commas between: account by default. The choices are day, account, key,
	// end_user, tags, tag:NAME, profile, profile_version, model, upstream, route, outcome, attempt,
	// status, upstream_status, error and request_id.
	By string `wire:"by,optional"`

	// The first day, such as 2027-01-01, or a time. Both are in UTC unless a time gives its offset.
	Since string `wire:"since,optional"`

	// The last day, which is included, or a time, which is not.
	Until string `wire:"until,optional"`

	// The only account to report. Any but the key's own needs the scope admin.read.
	Account string `wire:"account,optional"`

	Extra Extra `wire:",extra"`
}

func (v UsageParams) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *UsageParams) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// What was used, and what it cost.
type UsageReport struct {
	Rows []UsageRow `wire:"rows"`

	// Present if the report could not be made from daily totals, and its period begins before this
	// day. The ledger no longer keeps its rows from before it.
	RetainedSince string `wire:"retained_since,optional"`

	Extra Extra `wire:",extra"`
}

func (v UsageReport) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *UsageReport) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type FeedbackCreateParams struct {
	// The answer's request-id header.
	RequestID string `wire:"request_id" minLength:"1" maxLength:"256"`

	// From 0, the worst, to 1, the best. A rollout counts a score below 0.5 as poor.
	Score float64 `wire:"score" min:"0" max:"1"`

	Extra Extra `wire:",extra"`
}

func (v FeedbackCreateParams) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *FeedbackCreateParams) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The score that a request now has.
type Feedback struct {
	_         struct{} `wire:"type,tag" is:"feedback"`
	RequestID string   `wire:"request_id"`
	Score     float64  `wire:"score"`
	Extra     Extra    `wire:",extra"`
}

func (v Feedback) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *Feedback) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type CacheTTL string

const (
	CacheTTL5m CacheTTL = "5m"
	CacheTTL1h CacheTTL = "1h"
)

type CacheControlEphemeral struct {
	_ struct{} `wire:"type,tag" is:"ephemeral"`

	// How long the entry lives after its last use. Five minutes if left out.
	TTL CacheTTL `wire:"ttl,optional"`

	// Who may share the entry. Claude Code sends global, and the field is not documented. Needs the
	// beta prompt-caching-scope-2026-01-05.
	Scope string `wire:"scope,optional"`

	Extra Extra `wire:",extra"`
}

func (v CacheControlEphemeral) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CacheControlEphemeral) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Marks the end of a prefix to cache. A request may hold four.
//
// CacheControl is one of:
//   - [*CacheControlEphemeral]
//   - [Raw]
type CacheControl interface {
	isCacheControl()
}

func (*CacheControlEphemeral) isCacheControl() {}
func (Raw) isCacheControl()                    {}

// Characters of a plain-text document.
type CitationCharLocationParam struct {
	_         struct{} `wire:"type,tag" is:"char_location"`
	CitedText string   `wire:"cited_text"`

	// Counts the request's documents from 0, across all messages.
	DocumentIndex int `wire:"document_index" min:"0"`

	DocumentTitle  string `wire:"document_title,nullable"`
	StartCharIndex int    `wire:"start_char_index" min:"0"`

	// Exclusive.
	EndCharIndex int `wire:"end_char_index"`

	Extra Extra `wire:",extra"`
}

func (v CitationCharLocationParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CitationCharLocationParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Pages of a PDF.
type CitationPageLocationParam struct {
	_         struct{} `wire:"type,tag" is:"page_location"`
	CitedText string   `wire:"cited_text"`

	// Counts the request's documents from 0, across all messages.
	DocumentIndex int `wire:"document_index" min:"0"`

	DocumentTitle   string `wire:"document_title,nullable"`
	StartPageNumber int    `wire:"start_page_number" min:"1"`

	// Exclusive.
	EndPageNumber int `wire:"end_page_number"`

	Extra Extra `wire:",extra"`
}

func (v CitationPageLocationParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CitationPageLocationParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Blocks of a document that was sent as blocks.
type CitationContentBlockLocationParam struct {
	_         struct{} `wire:"type,tag" is:"content_block_location"`
	CitedText string   `wire:"cited_text"`

	// Counts the request's documents from 0, across all messages.
	DocumentIndex int `wire:"document_index" min:"0"`

	DocumentTitle   string `wire:"document_title,nullable"`
	StartBlockIndex int    `wire:"start_block_index" min:"0"`

	// Exclusive.
	EndBlockIndex int `wire:"end_block_index"`

	Extra Extra `wire:",extra"`
}

func (v CitationContentBlockLocationParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CitationContentBlockLocationParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// A page that web search found.
type CitationWebSearchResultLocation struct {
	_         struct{} `wire:"type,tag" is:"web_search_result_location"`
	CitedText string   `wire:"cited_text"`
	URL       string   `wire:"url"`
	Title     string   `wire:"title,nullable"`

	// Opaque. Send it back unchanged.
	EncryptedIndex string `wire:"encrypted_index"`

	Extra Extra `wire:",extra"`
}

func (v CitationWebSearchResultLocation) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CitationWebSearchResultLocation) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Blocks of a search_result that the caller supplied.
type CitationSearchResultLocation struct {
	_                 struct{} `wire:"type,tag" is:"search_result_location"`
	CitedText         string   `wire:"cited_text"`
	SearchResultIndex int      `wire:"search_result_index" min:"0"`
	Source            string   `wire:"source"`
	Title             string   `wire:"title,nullable"`
	StartBlockIndex   int      `wire:"start_block_index" min:"0"`

	// Exclusive.
	EndBlockIndex int `wire:"end_block_index"`

	Extra Extra `wire:",extra"`
}

func (v CitationSearchResultLocation) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CitationSearchResultLocation) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// A citation, as it is sent back in history.
//
// TextCitationParam is one of:
//   - [*CitationCharLocationParam]
//   - [*CitationPageLocationParam]
//   - [*CitationContentBlockLocationParam]
//   - [*CitationWebSearchResultLocation]
//   - [*CitationSearchResultLocation]
//   - [Raw]
type TextCitationParam interface {
	isTextCitationParam()
}

func (*CitationCharLocationParam) isTextCitationParam()         {}
func (*CitationPageLocationParam) isTextCitationParam()         {}
func (*CitationContentBlockLocationParam) isTextCitationParam() {}
func (*CitationWebSearchResultLocation) isTextCitationParam()   {}
func (*CitationSearchResultLocation) isTextCitationParam()      {}
func (Raw) isTextCitationParam()                                {}

type TextBlockParam struct {
	_            struct{}     `wire:"type,tag" is:"text"`
	Text         string       `wire:"text"`
	CacheControl CacheControl `wire:"cache_control,optional,nullable"`

	// From API version 2026-10-21, a user message may carry none.
	Citations []TextCitationParam `wire:"citations,optional,nullable"`

	Extra Extra `wire:",extra"`
}

func (v TextBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *TextBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ImageMediaType string

const (
	ImageMediaTypeImageJpeg ImageMediaType = "image/jpeg"
	ImageMediaTypeImagePng  ImageMediaType = "image/png"
	ImageMediaTypeImageGif  ImageMediaType = "image/gif"
	ImageMediaTypeImageWebp ImageMediaType = "image/webp"
)

type Base64ImageSource struct {
	_ struct{} `wire:"type,tag" is:"base64"`

	// Must be the type that the bytes really are.
	MediaType ImageMediaType `wire:"media_type"`

	// Bare base64, with no data: prefix.
	Data string `wire:"data"`

	Extra Extra `wire:",extra"`
}

func (v Base64ImageSource) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *Base64ImageSource) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// An image or a PDF that the API downloads.
type URLSource struct {
	_     struct{} `wire:"type,tag" is:"url"`
	URL   string   `wire:"url" format:"uri"`
	Extra Extra    `wire:",extra"`
}

func (v URLSource) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *URLSource) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// An upload to the Files API.
type FileSource struct {
	_      struct{} `wire:"type,tag" is:"file"`
	FileID string   `wire:"file_id"`
	Extra  Extra    `wire:",extra"`
}

func (v FileSource) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *FileSource) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// ImageSource is one of:
//   - [*Base64ImageSource]
//   - [*URLSource]
//   - [*FileSource]
//   - [Raw]
type ImageSource interface {
	isImageSource()
}

func (*Base64ImageSource) isImageSource() {}
func (*URLSource) isImageSource()         {}
func (*FileSource) isImageSource()        {}
func (Raw) isImageSource()                {}

type OversizedImage string

const (
	OversizedImageDownsize OversizedImage = "downsize"
	OversizedImageError    OversizedImage = "error"
)

type ImageTransformations struct {
	// What happens to an image that is too large for the model.
	OversizedImage OversizedImage `wire:"oversized_image,optional"`

	Extra Extra `wire:",extra"`
}

func (v ImageTransformations) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ImageTransformations) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ImageBlockParam struct {
	_               struct{}              `wire:"type,tag" is:"image"`
	Source          ImageSource           `wire:"source"`
	CacheControl    CacheControl          `wire:"cache_control,optional,nullable"`
	Transformations *ImageTransformations `wire:"transformations,optional,nullable"`
	Extra           Extra                 `wire:",extra"`
}

func (v ImageBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ImageBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type Base64PDFSource struct {
	_     struct{} `wire:"type,tag" is:"base64"`
	_     struct{} `wire:"media_type" is:"application/pdf"`
	Data  string   `wire:"data"`
	Extra Extra    `wire:",extra"`
}

func (v Base64PDFSource) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *Base64PDFSource) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type PlainTextSource struct {
	_     struct{} `wire:"type,tag" is:"text"`
	_     struct{} `wire:"media_type" is:"text/plain"`
	Data  string   `wire:"data"`
	Extra Extra    `wire:",extra"`
}

func (v PlainTextSource) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *PlainTextSource) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// ContentBlockSourceBlock is one of:
//   - [*TextBlockParam]
//   - [*ImageBlockParam]
//   - [Raw]
type ContentBlockSourceBlock interface {
	isContentBlockSourceBlock()
}

func (*TextBlockParam) isContentBlockSourceBlock()  {}
func (*ImageBlockParam) isContentBlockSourceBlock() {}
func (Raw) isContentBlockSourceBlock()              {}

// ContentBlockSourceContent is one of:
//   - [String]
//   - [ContentBlockSourceBlockList]
//   - [Raw]
type ContentBlockSourceContent interface {
	isContentBlockSourceContent()
}

func (String) isContentBlockSourceContent()                      {}
func (ContentBlockSourceBlockList) isContentBlockSourceContent() {}
func (Raw) isContentBlockSourceContent()                         {}

// A document already cut into the pieces that may be cited.
type ContentBlockSource struct {
	_       struct{}                  `wire:"type,tag" is:"content"`
	Content ContentBlockSourceContent `wire:"content"`
	Extra   Extra                     `wire:",extra"`
}

func (v ContentBlockSource) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ContentBlockSource) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// DocumentSource is one of:
//   - [*Base64PDFSource]
//   - [*PlainTextSource]
//   - [*ContentBlockSource]
//   - [*URLSource]
//   - [*FileSource]
//   - [Raw]
type DocumentSource interface {
	isDocumentSource()
}

func (*Base64PDFSource) isDocumentSource()    {}
func (*PlainTextSource) isDocumentSource()    {}
func (*ContentBlockSource) isDocumentSource() {}
func (*URLSource) isDocumentSource()          {}
func (*FileSource) isDocumentSource()         {}
func (Raw) isDocumentSource()                 {}

// Whether answers may cite this source.
type CitationsConfigParam struct {
	Enabled *bool `wire:"enabled,optional"`
	Extra   Extra `wire:",extra"`
}

func (v CitationsConfigParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CitationsConfigParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// A document to read. From API version 2026-10-21, not directly in an assistant message.
type DocumentBlockParam struct {
	_      struct{}       `wire:"type,tag" is:"document"`
	Source DocumentSource `wire:"source"`
	Title  string         `wire:"title,optional,nullable" minLength:"1" maxLength:"500"`

	// Notes on the document, which the model reads but does not cite.
	Context string `wire:"context,optional,nullable" minLength:"1"`

	Citations    *CitationsConfigParam `wire:"citations,optional,nullable"`
	CacheControl CacheControl          `wire:"cache_control,optional,nullable"`
	Extra        Extra                 `wire:",extra"`
}

func (v DocumentBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *DocumentBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// A hit from the caller's own search, in a form that answers can cite.
type SearchResultBlockParam struct {
	_            struct{}              `wire:"type,tag" is:"search_result"`
	Source       string                `wire:"source"`
	Title        string                `wire:"title"`
	Content      []TextBlockParam      `wire:"content"`
	Citations    *CitationsConfigParam `wire:"citations,optional"`
	CacheControl CacheControl          `wire:"cache_control,optional,nullable"`
	Extra        Extra                 `wire:",extra"`
}

func (v SearchResultBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *SearchResultBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Thinking from an earlier answer. It must go back exactly as it came.
type ThinkingBlockParam struct {
	_         struct{} `wire:"type,tag" is:"thinking"`
	Thinking  string   `wire:"thinking"`
	Signature string   `wire:"signature"`
	Extra     Extra    `wire:",extra"`
}

func (v ThinkingBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ThinkingBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Encrypted thinking from an earlier answer, unchanged.
type RedactedThinkingBlockParam struct {
	_     struct{} `wire:"type,tag" is:"redacted_thinking"`
	Data  string   `wire:"data"`
	Extra Extra    `wire:",extra"`
}

func (v RedactedThinkingBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *RedactedThinkingBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type DirectCaller struct {
	_     struct{} `wire:"type,tag" is:"direct"`
	Extra Extra    `wire:",extra"`
}

func (v DirectCaller) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *DirectCaller) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type CodeExecutionCaller20250825 struct {
	_ struct{} `wire:"type,tag" is:"code_execution_20250825"`

	// The server_tool_use whose code made the call.
	ToolID string `wire:"tool_id" pattern:"^srvtoolu_[a-zA-Z0-9_]+$"`

	Extra Extra `wire:",extra"`
}

func (v CodeExecutionCaller20250825) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CodeExecutionCaller20250825) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type CodeExecutionCaller20260120 struct {
	_ struct{} `wire:"type,tag" is:"code_execution_20260120"`

	// The server_tool_use whose code made the call.
	ToolID string `wire:"tool_id" pattern:"^srvtoolu_[a-zA-Z0-9_]+$"`

	Extra Extra `wire:",extra"`
}

func (v CodeExecutionCaller20260120) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CodeExecutionCaller20260120) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Who made a call: the model itself, or code that it ran.
//
// ToolCaller is one of:
//   - [*DirectCaller]
//   - [*CodeExecutionCaller20250825]
//   - [*CodeExecutionCaller20260120]
//   - [Raw]
type ToolCaller interface {
	isToolCaller()
}

func (*DirectCaller) isToolCaller()                {}
func (*CodeExecutionCaller20250825) isToolCaller() {}
func (*CodeExecutionCaller20260120) isToolCaller() {}
func (Raw) isToolCaller()                          {}

// A call from an earlier answer. The next user turn must hold its result.
type ToolUseBlockParam struct {
	_ struct{} `wire:"type,tag" is:"tool_use"`

	// Unique in the conversation.
	ID string `wire:"id" pattern:"^[a-zA-Z0-9_-]+$"`

	Name         string       `wire:"name" minLength:"1" maxLength:"200"`
	Input        any          `wire:"input" kind:"object"`
	Caller       ToolCaller   `wire:"caller,optional"`
	ToolsetName  string       `wire:"toolset_name,optional,nullable" pattern:"^[a-zA-Z0-9_-]{1,64}$"`
	CacheControl CacheControl `wire:"cache_control,optional,nullable"`
	Extra        Extra        `wire:",extra"`
}

func (v ToolUseBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolUseBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Loads a tool that was declared with defer_loading.
type ToolReferenceBlockParam struct {
	_            struct{}     `wire:"type,tag" is:"tool_reference"`
	ToolName     string       `wire:"tool_name" pattern:"^[a-zA-Z0-9_-]{1,256}$"`
	CacheControl CacheControl `wire:"cache_control,optional,nullable"`
	Extra        Extra        `wire:",extra"`
}

func (v ToolReferenceBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolReferenceBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type BrowserTab struct {
	TabID  string `wire:"tab_id" maxLength:"4096" pattern:"^[^\\x00-\\x1f\\x7f-\\x9f]+$"`
	Title  string `wire:"title" maxLength:"4096" pattern:"^[^\\x00-\\x1f\\x7f-\\x9f]*$"`
	URL    string `wire:"url" maxLength:"4096" pattern:"^[^\\x00-\\x1f\\x7f-\\x9f]*$"`
	Active *bool  `wire:"active,optional"`
	Extra  Extra  `wire:",extra"`
}

func (v BrowserTab) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *BrowserTab) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type BrowserTabOpened struct {
	_     struct{} `wire:"type,tag" is:"tab_opened"`
	TabID string   `wire:"tab_id" maxLength:"4096" pattern:"^[^\\x00-\\x1f\\x7f-\\x9f]+$"`
	Extra Extra    `wire:",extra"`
}

func (v BrowserTabOpened) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *BrowserTabOpened) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type BrowserDownloadStarted struct {
	_          struct{} `wire:"type,tag" is:"download_started"`
	DownloadID string   `wire:"download_id" maxLength:"4096" pattern:"^[^\\x00-\\x1f\\x7f-\\x9f]+$"`
	URL        string   `wire:"url" maxLength:"4096" pattern:"^[^\\x00-\\x1f\\x7f-\\x9f]*$"`
	Extra      Extra    `wire:",extra"`
}

func (v BrowserDownloadStarted) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *BrowserDownloadStarted) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type BrowserDownloadCompleted struct {
	_          struct{} `wire:"type,tag" is:"download_completed"`
	DownloadID string   `wire:"download_id" maxLength:"4096" pattern:"^[^\\x00-\\x1f\\x7f-\\x9f]+$"`
	URL        string   `wire:"url" maxLength:"4096" pattern:"^[^\\x00-\\x1f\\x7f-\\x9f]*$"`
	Path       string   `wire:"path,optional,nullable" maxLength:"4096" pattern:"^[^\\x00-\\x1f\\x7f-\\x9f]*$"`
	SizeBytes  *int64   `wire:"size_bytes,optional,nullable" min:"0"`
	Extra      Extra    `wire:",extra"`
}

func (v BrowserDownloadCompleted) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *BrowserDownloadCompleted) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type BrowserDownloadFailed struct {
	_          struct{} `wire:"type,tag" is:"download_failed"`
	DownloadID string   `wire:"download_id" maxLength:"4096" pattern:"^[^\\x00-\\x1f\\x7f-\\x9f]+$"`
	URL        string   `wire:"url" maxLength:"4096" pattern:"^[^\\x00-\\x1f\\x7f-\\x9f]*$"`
	Error      string   `wire:"error,optional,nullable" maxLength:"4096" pattern:"^[^\\x00-\\x1f\\x7f-\\x9f]*$"`
	Extra      Extra    `wire:",extra"`
}

func (v BrowserDownloadFailed) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *BrowserDownloadFailed) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// BrowserStateChange is one of:
//   - [*BrowserTabOpened]
//   - [*BrowserDownloadStarted]
//   - [*BrowserDownloadCompleted]
//   - [*BrowserDownloadFailed]
//   - [Raw]
type BrowserStateChange interface {
	isBrowserStateChange()
}

func (*BrowserTabOpened) isBrowserStateChange()         {}
func (*BrowserDownloadStarted) isBrowserStateChange()   {}
func (*BrowserDownloadCompleted) isBrowserStateChange() {}
func (*BrowserDownloadFailed) isBrowserStateChange()    {}
func (Raw) isBrowserStateChange()                       {}

// The browser after an action, as part of that action's result.
type BrowserStateBlockParam struct {
	_            struct{}             `wire:"type,tag" is:"browser_state"`
	Tabs         []BrowserTab         `wire:"tabs" maxItems:"100"`
	StateChanges []BrowserStateChange `wire:"state_changes,optional,nullable" minItems:"1" maxItems:"200"`
	CacheControl CacheControl         `wire:"cache_control,optional,nullable"`
	Extra        Extra                `wire:",extra"`
}

func (v BrowserStateBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *BrowserStateBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// ToolResultContentBlock is one of:
//   - [*TextBlockParam]
//   - [*ImageBlockParam]
//   - [*SearchResultBlockParam]
//   - [*DocumentBlockParam]
//   - [*ToolReferenceBlockParam]
//   - [*BrowserStateBlockParam]
//   - [Raw]
type ToolResultContentBlock interface {
	isToolResultContentBlock()
}

func (*TextBlockParam) isToolResultContentBlock()          {}
func (*ImageBlockParam) isToolResultContentBlock()         {}
func (*SearchResultBlockParam) isToolResultContentBlock()  {}
func (*DocumentBlockParam) isToolResultContentBlock()      {}
func (*ToolReferenceBlockParam) isToolResultContentBlock() {}
func (*BrowserStateBlockParam) isToolResultContentBlock()  {}
func (Raw) isToolResultContentBlock()                      {}

// A string or blocks, never other JSON.
//
// ToolResultContent is one of:
//   - [String]
//   - [ToolResultContentBlockList]
//   - [Raw]
type ToolResultContent interface {
	isToolResultContent()
}

func (String) isToolResultContent()                     {}
func (ToolResultContentBlockList) isToolResultContent() {}
func (Raw) isToolResultContent()                        {}

type ToolResultStatus string

const (
	ToolResultStatusRunning   ToolResultStatus = "running"
	ToolResultStatusCompleted ToolResultStatus = "completed"
	ToolResultStatusFailed    ToolResultStatus = "failed"
)

// What a call gave. Results come first in their user turn.
type ToolResultBlockParam struct {
	_         struct{}          `wire:"type,tag" is:"tool_result"`
	ToolUseID string            `wire:"tool_use_id" pattern:"^[a-zA-Z0-9_-]+$"`
	Content   ToolResultContent `wire:"content,optional"`
	IsError   *bool             `wire:"is_error,optional"`

	// For async tools, in place of is_error. After running, more results may follow.
	Status ToolResultStatus `wire:"status,optional"`

	ToolsetName  string       `wire:"toolset_name,optional,nullable" pattern:"^[a-zA-Z0-9_-]{1,64}$"`
	CacheControl CacheControl `wire:"cache_control,optional,nullable"`
	Extra        Extra        `wire:",extra"`
}

func (v ToolResultBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolResultBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ServerToolName string

const (
	ServerToolNameWebSearch               ServerToolName = "web_search"
	ServerToolNameWebFetch                ServerToolName = "web_fetch"
	ServerToolNameCodeExecution           ServerToolName = "code_execution"
	ServerToolNameBashCodeExecution       ServerToolName = "bash_code_execution"
	ServerToolNameTextEditorCodeExecution ServerToolName = "text_editor_code_execution"
	ServerToolNameToolSearchToolRegex     ServerToolName = "tool_search_tool_regex"
	ServerToolNameToolSearchToolBm25      ServerToolName = "tool_search_tool_bm25"

	// Needs the beta advisor-tool-2026-03-01.
	ServerToolNameAdvisor ServerToolName = "advisor"
)

type ServerToolUseBlockParam struct {
	_            struct{}       `wire:"type,tag" is:"server_tool_use"`
	ID           string         `wire:"id" pattern:"^srvtoolu_[a-zA-Z0-9_]+$"`
	Name         ServerToolName `wire:"name"`
	Input        any            `wire:"input" kind:"object"`
	Caller       ToolCaller     `wire:"caller,optional"`
	CacheControl CacheControl   `wire:"cache_control,optional,nullable"`
	Extra        Extra          `wire:",extra"`
}

func (v ServerToolUseBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ServerToolUseBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type WebSearchResultBlockParam struct {
	_                struct{} `wire:"type,tag" is:"web_search_result"`
	URL              string   `wire:"url"`
	Title            string   `wire:"title"`
	EncryptedContent string   `wire:"encrypted_content"`
	PageAge          string   `wire:"page_age,optional,nullable"`
	Extra            Extra    `wire:",extra"`
}

func (v WebSearchResultBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *WebSearchResultBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type WebSearchErrorCode string

const (
	WebSearchErrorCodeInvalidToolInput WebSearchErrorCode = "invalid_tool_input"
	WebSearchErrorCodeUnavailable      WebSearchErrorCode = "unavailable"
	WebSearchErrorCodeMaxUsesExceeded  WebSearchErrorCode = "max_uses_exceeded"
	WebSearchErrorCodeTooManyRequests  WebSearchErrorCode = "too_many_requests"
	WebSearchErrorCodeQueryTooLong     WebSearchErrorCode = "query_too_long"
	WebSearchErrorCodeRequestTooLarge  WebSearchErrorCode = "request_too_large"
)

type WebSearchError struct {
	_         struct{}           `wire:"type,tag" is:"web_search_tool_result_error"`
	ErrorCode WebSearchErrorCode `wire:"error_code"`
	Extra     Extra              `wire:",extra"`
}

func (v WebSearchError) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *WebSearchError) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// WebSearchContentParam is one of:
//   - [WebSearchResultBlockParamList]
//   - [*WebSearchError]
//   - [Raw]
type WebSearchContentParam interface {
	isWebSearchContentParam()
}

func (WebSearchResultBlockParamList) isWebSearchContentParam() {}
func (*WebSearchError) isWebSearchContentParam()               {}
func (Raw) isWebSearchContentParam()                           {}

type WebSearchToolResultBlockParam struct {
	_            struct{}              `wire:"type,tag" is:"web_search_tool_result"`
	ToolUseID    string                `wire:"tool_use_id" pattern:"^srvtoolu_[a-zA-Z0-9_]+$"`
	CacheControl CacheControl          `wire:"cache_control,optional,nullable"`
	Content      WebSearchContentParam `wire:"content"`
	Caller       ToolCaller            `wire:"caller,optional"`
	Extra        Extra                 `wire:",extra"`
}

func (v WebSearchToolResultBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *WebSearchToolResultBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type WebFetchResultParam struct {
	_           struct{}           `wire:"type,tag" is:"web_fetch_result"`
	URL         string             `wire:"url"`
	Content     DocumentBlockParam `wire:"content"`
	RetrievedAt string             `wire:"retrieved_at,optional,nullable"`
	Extra       Extra              `wire:",extra"`
}

func (v WebFetchResultParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *WebFetchResultParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type WebFetchErrorCode string

const (
	WebFetchErrorCodeInvalidToolInput       WebFetchErrorCode = "invalid_tool_input"
	WebFetchErrorCodeURLTooLong             WebFetchErrorCode = "url_too_long"
	WebFetchErrorCodeURLNotAllowed          WebFetchErrorCode = "url_not_allowed"
	WebFetchErrorCodeURLNotInPriorContext   WebFetchErrorCode = "url_not_in_prior_context"
	WebFetchErrorCodeURLNotAccessible       WebFetchErrorCode = "url_not_accessible"
	WebFetchErrorCodeUnsupportedContentType WebFetchErrorCode = "unsupported_content_type"
	WebFetchErrorCodeTooManyRequests        WebFetchErrorCode = "too_many_requests"
	WebFetchErrorCodeMaxUsesExceeded        WebFetchErrorCode = "max_uses_exceeded"
	WebFetchErrorCodeUnavailable            WebFetchErrorCode = "unavailable"
	WebFetchErrorCodeContentTooLarge        WebFetchErrorCode = "content_too_large"
)

type WebFetchError struct {
	_         struct{}          `wire:"type,tag" is:"web_fetch_tool_result_error"`
	ErrorCode WebFetchErrorCode `wire:"error_code"`
	Extra     Extra             `wire:",extra"`
}

func (v WebFetchError) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *WebFetchError) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// WebFetchContentParam is one of:
//   - [*WebFetchResultParam]
//   - [*WebFetchError]
//   - [Raw]
type WebFetchContentParam interface {
	isWebFetchContentParam()
}

func (*WebFetchResultParam) isWebFetchContentParam() {}
func (*WebFetchError) isWebFetchContentParam()       {}
func (Raw) isWebFetchContentParam()                  {}

type WebFetchToolResultBlockParam struct {
	_            struct{}             `wire:"type,tag" is:"web_fetch_tool_result"`
	ToolUseID    string               `wire:"tool_use_id" pattern:"^srvtoolu_[a-zA-Z0-9_]+$"`
	CacheControl CacheControl         `wire:"cache_control,optional,nullable"`
	Content      WebFetchContentParam `wire:"content"`
	Caller       ToolCaller           `wire:"caller,optional"`
	Extra        Extra                `wire:",extra"`
}

func (v WebFetchToolResultBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *WebFetchToolResultBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type CodeExecutionOutput struct {
	_      struct{} `wire:"type,tag" is:"code_execution_output"`
	FileID string   `wire:"file_id"`
	Extra  Extra    `wire:",extra"`
}

func (v CodeExecutionOutput) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CodeExecutionOutput) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type CodeExecutionResult struct {
	_          struct{} `wire:"type,tag" is:"code_execution_result"`
	Stdout     string   `wire:"stdout"`
	Stderr     string   `wire:"stderr"`
	ReturnCode int      `wire:"return_code"`

	// The files that the code wrote.
	Content []CodeExecutionOutput `wire:"content"`

	Extra Extra `wire:",extra"`
}

func (v CodeExecutionResult) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CodeExecutionResult) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// A result whose standard output only the API can read.
type EncryptedCodeExecutionResult struct {
	_               struct{}              `wire:"type,tag" is:"encrypted_code_execution_result"`
	EncryptedStdout string                `wire:"encrypted_stdout"`
	Stderr          string                `wire:"stderr"`
	ReturnCode      int                   `wire:"return_code"`
	Content         []CodeExecutionOutput `wire:"content"`
	Extra           Extra                 `wire:",extra"`
}

func (v EncryptedCodeExecutionResult) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *EncryptedCodeExecutionResult) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type CodeExecutionErrorCode string

const (
	CodeExecutionErrorCodeInvalidToolInput      CodeExecutionErrorCode = "invalid_tool_input"
	CodeExecutionErrorCodeUnavailable           CodeExecutionErrorCode = "unavailable"
	CodeExecutionErrorCodeTooManyRequests       CodeExecutionErrorCode = "too_many_requests"
	CodeExecutionErrorCodeExecutionTimeExceeded CodeExecutionErrorCode = "execution_time_exceeded"
)

type CodeExecutionError struct {
	_         struct{}               `wire:"type,tag" is:"code_execution_tool_result_error"`
	ErrorCode CodeExecutionErrorCode `wire:"error_code"`
	Extra     Extra                  `wire:",extra"`
}

func (v CodeExecutionError) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CodeExecutionError) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// CodeExecutionContent is one of:
//   - [*CodeExecutionResult]
//   - [*EncryptedCodeExecutionResult]
//   - [*CodeExecutionError]
//   - [Raw]
type CodeExecutionContent interface {
	isCodeExecutionContent()
}

func (*CodeExecutionResult) isCodeExecutionContent()          {}
func (*EncryptedCodeExecutionResult) isCodeExecutionContent() {}
func (*CodeExecutionError) isCodeExecutionContent()           {}
func (Raw) isCodeExecutionContent()                           {}

type CodeExecutionToolResultBlockParam struct {
	_            struct{}             `wire:"type,tag" is:"code_execution_tool_result"`
	ToolUseID    string               `wire:"tool_use_id" pattern:"^srvtoolu_[a-zA-Z0-9_]+$"`
	CacheControl CacheControl         `wire:"cache_control,optional,nullable"`
	Content      CodeExecutionContent `wire:"content"`
	Extra        Extra                `wire:",extra"`
}

func (v CodeExecutionToolResultBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CodeExecutionToolResultBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type BashCodeExecutionOutput struct {
	_      struct{} `wire:"type,tag" is:"bash_code_execution_output"`
	FileID string   `wire:"file_id"`
	Extra  Extra    `wire:",extra"`
}

func (v BashCodeExecutionOutput) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *BashCodeExecutionOutput) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type BashCodeExecutionResult struct {
	_          struct{} `wire:"type,tag" is:"bash_code_execution_result"`
	Stdout     string   `wire:"stdout"`
	Stderr     string   `wire:"stderr"`
	ReturnCode int      `wire:"return_code"`

	// The files that the command wrote.
	Content []BashCodeExecutionOutput `wire:"content"`

	Extra Extra `wire:",extra"`
}

func (v BashCodeExecutionResult) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *BashCodeExecutionResult) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type BashErrorCode string

const (
	BashErrorCodeInvalidToolInput      BashErrorCode = "invalid_tool_input"
	BashErrorCodeUnavailable           BashErrorCode = "unavailable"
	BashErrorCodeTooManyRequests       BashErrorCode = "too_many_requests"
	BashErrorCodeExecutionTimeExceeded BashErrorCode = "execution_time_exceeded"
	BashErrorCodeOutputFileTooLarge    BashErrorCode = "output_file_too_large"
)

type BashCodeExecutionError struct {
	_         struct{}      `wire:"type,tag" is:"bash_code_execution_tool_result_error"`
	ErrorCode BashErrorCode `wire:"error_code"`
	Extra     Extra         `wire:",extra"`
}

func (v BashCodeExecutionError) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *BashCodeExecutionError) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// BashCodeExecutionContent is one of:
//   - [*BashCodeExecutionResult]
//   - [*BashCodeExecutionError]
//   - [Raw]
type BashCodeExecutionContent interface {
	isBashCodeExecutionContent()
}

func (*BashCodeExecutionResult) isBashCodeExecutionContent() {}
func (*BashCodeExecutionError) isBashCodeExecutionContent()  {}
func (Raw) isBashCodeExecutionContent()                      {}

type BashCodeExecutionToolResultBlockParam struct {
	_            struct{}                 `wire:"type,tag" is:"bash_code_execution_tool_result"`
	ToolUseID    string                   `wire:"tool_use_id" pattern:"^srvtoolu_[a-zA-Z0-9_]+$"`
	CacheControl CacheControl             `wire:"cache_control,optional,nullable"`
	Content      BashCodeExecutionContent `wire:"content"`
	Extra        Extra                    `wire:",extra"`
}

func (v BashCodeExecutionToolResultBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *BashCodeExecutionToolResultBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type EditorFileType string

const (
	EditorFileTypeText  EditorFileType = "text"
	EditorFileTypeImage EditorFileType = "image"
	EditorFileTypePDF   EditorFileType = "pdf"
)

type EditorViewResultParam struct {
	_          struct{}       `wire:"type,tag" is:"text_editor_code_execution_view_result"`
	Content    string         `wire:"content"`
	FileType   EditorFileType `wire:"file_type"`
	StartLine  *int           `wire:"start_line,optional,nullable"`
	NumLines   *int           `wire:"num_lines,optional,nullable"`
	TotalLines *int           `wire:"total_lines,optional,nullable"`
	Extra      Extra          `wire:",extra"`
}

func (v EditorViewResultParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *EditorViewResultParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type EditorCreateResult struct {
	_ struct{} `wire:"type,tag" is:"text_editor_code_execution_create_result"`

	// The file was there before.
	IsFileUpdate bool `wire:"is_file_update"`

	Extra Extra `wire:",extra"`
}

func (v EditorCreateResult) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *EditorCreateResult) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type EditorReplaceResultParam struct {
	_        struct{} `wire:"type,tag" is:"text_editor_code_execution_str_replace_result"`
	Lines    []string `wire:"lines,optional,nullable"`
	OldStart *int     `wire:"old_start,optional,nullable"`
	OldLines *int     `wire:"old_lines,optional,nullable"`
	NewStart *int     `wire:"new_start,optional,nullable"`
	NewLines *int     `wire:"new_lines,optional,nullable"`
	Extra    Extra    `wire:",extra"`
}

func (v EditorReplaceResultParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *EditorReplaceResultParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type EditorErrorCode string

const (
	EditorErrorCodeInvalidToolInput      EditorErrorCode = "invalid_tool_input"
	EditorErrorCodeUnavailable           EditorErrorCode = "unavailable"
	EditorErrorCodeTooManyRequests       EditorErrorCode = "too_many_requests"
	EditorErrorCodeExecutionTimeExceeded EditorErrorCode = "execution_time_exceeded"
	EditorErrorCodeFileNotFound          EditorErrorCode = "file_not_found"
)

type EditorErrorParam struct {
	_            struct{}        `wire:"type,tag" is:"text_editor_code_execution_tool_result_error"`
	ErrorCode    EditorErrorCode `wire:"error_code"`
	ErrorMessage string          `wire:"error_message,optional,nullable"`
	Extra        Extra           `wire:",extra"`
}

func (v EditorErrorParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *EditorErrorParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// EditorContentParam is one of:
//   - [*EditorViewResultParam]
//   - [*EditorCreateResult]
//   - [*EditorReplaceResultParam]
//   - [*EditorErrorParam]
//   - [Raw]
type EditorContentParam interface {
	isEditorContentParam()
}

func (*EditorViewResultParam) isEditorContentParam()    {}
func (*EditorCreateResult) isEditorContentParam()       {}
func (*EditorReplaceResultParam) isEditorContentParam() {}
func (*EditorErrorParam) isEditorContentParam()         {}
func (Raw) isEditorContentParam()                       {}

type TextEditorCodeExecutionToolResultBlockParam struct {
	_            struct{}           `wire:"type,tag" is:"text_editor_code_execution_tool_result"`
	ToolUseID    string             `wire:"tool_use_id" pattern:"^srvtoolu_[a-zA-Z0-9_]+$"`
	CacheControl CacheControl       `wire:"cache_control,optional,nullable"`
	Content      EditorContentParam `wire:"content"`
	Extra        Extra              `wire:",extra"`
}

func (v TextEditorCodeExecutionToolResultBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *TextEditorCodeExecutionToolResultBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ToolSearchResultParam struct {
	_              struct{}                  `wire:"type,tag" is:"tool_search_tool_search_result"`
	ToolReferences []ToolReferenceBlockParam `wire:"tool_references"`
	Extra          Extra                     `wire:",extra"`
}

func (v ToolSearchResultParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolSearchResultParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ToolSearchErrorCode string

const (
	ToolSearchErrorCodeInvalidToolInput      ToolSearchErrorCode = "invalid_tool_input"
	ToolSearchErrorCodeUnavailable           ToolSearchErrorCode = "unavailable"
	ToolSearchErrorCodeTooManyRequests       ToolSearchErrorCode = "too_many_requests"
	ToolSearchErrorCodeExecutionTimeExceeded ToolSearchErrorCode = "execution_time_exceeded"
)

type ToolSearchErrorParam struct {
	_            struct{}            `wire:"type,tag" is:"tool_search_tool_result_error"`
	ErrorCode    ToolSearchErrorCode `wire:"error_code"`
	ErrorMessage string              `wire:"error_message,optional,nullable"`
	Extra        Extra               `wire:",extra"`
}

func (v ToolSearchErrorParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolSearchErrorParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// ToolSearchContentParam is one of:
//   - [*ToolSearchResultParam]
//   - [*ToolSearchErrorParam]
//   - [Raw]
type ToolSearchContentParam interface {
	isToolSearchContentParam()
}

func (*ToolSearchResultParam) isToolSearchContentParam() {}
func (*ToolSearchErrorParam) isToolSearchContentParam()  {}
func (Raw) isToolSearchContentParam()                    {}

type ToolSearchToolResultBlockParam struct {
	_            struct{}               `wire:"type,tag" is:"tool_search_tool_result"`
	ToolUseID    string                 `wire:"tool_use_id" pattern:"^srvtoolu_[a-zA-Z0-9_]+$"`
	CacheControl CacheControl           `wire:"cache_control,optional,nullable"`
	Content      ToolSearchContentParam `wire:"content"`
	Extra        Extra                  `wire:",extra"`
}

func (v ToolSearchToolResultBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolSearchToolResultBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Puts an uploaded file into the container.
type ContainerUploadBlockParam struct {
	_            struct{}     `wire:"type,tag" is:"container_upload"`
	FileID       string       `wire:"file_id"`
	CacheControl CacheControl `wire:"cache_control,optional,nullable"`
	Extra        Extra        `wire:",extra"`
}

func (v ContainerUploadBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ContainerUploadBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type AdvisorResultParam struct {
	_          struct{} `wire:"type,tag" is:"advisor_result"`
	Text       string   `wire:"text"`
	StopReason string   `wire:"stop_reason,optional,nullable"`
	Extra      Extra    `wire:",extra"`
}

func (v AdvisorResultParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *AdvisorResultParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type AdvisorRedactedResultParam struct {
	_                struct{} `wire:"type,tag" is:"advisor_redacted_result"`
	EncryptedContent string   `wire:"encrypted_content"`
	StopReason       string   `wire:"stop_reason,optional,nullable"`
	Extra            Extra    `wire:",extra"`
}

func (v AdvisorRedactedResultParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *AdvisorRedactedResultParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type AdvisorErrorCode string

const (
	AdvisorErrorCodeMaxUsesExceeded       AdvisorErrorCode = "max_uses_exceeded"
	AdvisorErrorCodePromptTooLong         AdvisorErrorCode = "prompt_too_long"
	AdvisorErrorCodeTooManyRequests       AdvisorErrorCode = "too_many_requests"
	AdvisorErrorCodeOverloaded            AdvisorErrorCode = "overloaded"
	AdvisorErrorCodeUnavailable           AdvisorErrorCode = "unavailable"
	AdvisorErrorCodeExecutionTimeExceeded AdvisorErrorCode = "execution_time_exceeded"
	AdvisorErrorCodeModelNotFound         AdvisorErrorCode = "model_not_found"
)

type AdvisorError struct {
	_         struct{}         `wire:"type,tag" is:"advisor_tool_result_error"`
	ErrorCode AdvisorErrorCode `wire:"error_code"`
	Extra     Extra            `wire:",extra"`
}

func (v AdvisorError) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *AdvisorError) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// AdvisorContentParam is one of:
//   - [*AdvisorResultParam]
//   - [*AdvisorRedactedResultParam]
//   - [*AdvisorError]
//   - [Raw]
type AdvisorContentParam interface {
	isAdvisorContentParam()
}

func (*AdvisorResultParam) isAdvisorContentParam()         {}
func (*AdvisorRedactedResultParam) isAdvisorContentParam() {}
func (*AdvisorError) isAdvisorContentParam()               {}
func (Raw) isAdvisorContentParam()                         {}

type AdvisorToolResultBlockParam struct {
	_            struct{}            `wire:"type,tag" is:"advisor_tool_result"`
	ToolUseID    string              `wire:"tool_use_id" pattern:"^srvtoolu_[a-zA-Z0-9_]+$"`
	CacheControl CacheControl        `wire:"cache_control,optional,nullable"`
	Content      AdvisorContentParam `wire:"content"`
	Extra        Extra               `wire:",extra"`
}

func (v AdvisorToolResultBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *AdvisorToolResultBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type MCPToolUseBlockParam struct {
	_            struct{}     `wire:"type,tag" is:"mcp_tool_use"`
	ID           string       `wire:"id" pattern:"^[a-zA-Z0-9_-]+$"`
	Name         string       `wire:"name"`
	ServerName   string       `wire:"server_name"`
	Input        any          `wire:"input" kind:"object"`
	CacheControl CacheControl `wire:"cache_control,optional,nullable"`
	Extra        Extra        `wire:",extra"`
}

func (v MCPToolUseBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MCPToolUseBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type MCPImageBlockParam struct {
	_               struct{}              `wire:"type,tag" is:"image"`
	Source          Base64ImageSource     `wire:"source"`
	Transformations *ImageTransformations `wire:"transformations,optional,nullable"`
	Extra           Extra                 `wire:",extra"`
}

func (v MCPImageBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MCPImageBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// MCPContentBlockParam is one of:
//   - [*TextBlockParam]
//   - [*MCPImageBlockParam] Needs the beta mcp-client-2026-11-21.
//   - [Raw]
type MCPContentBlockParam interface {
	isMCPContentBlockParam()
}

func (*TextBlockParam) isMCPContentBlockParam()     {}
func (*MCPImageBlockParam) isMCPContentBlockParam() {}
func (Raw) isMCPContentBlockParam()                 {}

// MCPContentParam is one of:
//   - [String]
//   - [MCPContentBlockParamList]
//   - [Raw]
type MCPContentParam interface {
	isMCPContentParam()
}

func (String) isMCPContentParam()                   {}
func (MCPContentBlockParamList) isMCPContentParam() {}
func (Raw) isMCPContentParam()                      {}

type MCPToolResultBlockParam struct {
	_            struct{}        `wire:"type,tag" is:"mcp_tool_result"`
	ToolUseID    string          `wire:"tool_use_id" pattern:"^[a-zA-Z0-9_-]+$"`
	Content      MCPContentParam `wire:"content,optional"`
	IsError      *bool           `wire:"is_error,optional"`
	CacheControl CacheControl    `wire:"cache_control,optional,nullable"`
	Extra        Extra           `wire:",extra"`
}

func (v MCPToolResultBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MCPToolResultBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type MCPToolParam struct {
	Name        string `wire:"name"`
	Description string `wire:"description,optional,nullable"`
	InputSchema any    `wire:"input_schema" kind:"object"`
	Extra       Extra  `wire:",extra"`
}

func (v MCPToolParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MCPToolParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type MCPToolListingBlockParam struct {
	_             struct{}       `wire:"type,tag" is:"mcp_tool_listing"`
	MCPServerName string         `wire:"mcp_server_name" minLength:"1" maxLength:"255"`
	Tools         []MCPToolParam `wire:"tools"`
	Extra         Extra          `wire:",extra"`
}

func (v MCPToolListingBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MCPToolListingBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ToolNameReference struct {
	_     struct{} `wire:"type,tag" is:"tool_reference"`
	Name  string   `wire:"name" pattern:"^[a-zA-Z0-9_-]{1,128}$"`
	Extra Extra    `wire:",extra"`
}

func (v ToolNameReference) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolNameReference) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type MCPToolReference struct {
	_          struct{} `wire:"type,tag" is:"mcp_tool_reference"`
	ServerName string   `wire:"server_name"`
	Name       string   `wire:"name"`
	Extra      Extra    `wire:",extra"`
}

func (v MCPToolReference) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MCPToolReference) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Every tool of a server.
type MCPToolsetReference struct {
	_          struct{} `wire:"type,tag" is:"mcp_toolset_reference"`
	ServerName string   `wire:"server_name"`
	Extra      Extra    `wire:",extra"`
}

func (v MCPToolsetReference) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MCPToolsetReference) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The JSON Schema (2020-12) of a tool's arguments.
type InputSchema struct {
	_          struct{} `wire:"type,tag" is:"object"`
	Properties any      `wire:"properties,optional,nullable" kind:"object"`
	Required   []string `wire:"required,optional,nullable"`
	Extra      Extra    `wire:",extra"`
}

func (v InputSchema) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *InputSchema) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type AllowedCaller string

const (
	AllowedCallerDirect                AllowedCaller = "direct"
	AllowedCallerCodeExecution20250825 AllowedCaller = "code_execution_20250825"
	AllowedCallerCodeExecution20260120 AllowedCaller = "code_execution_20260120"
	AllowedCallerCodeExecution20260521 AllowedCaller = "code_execution_20260521"
)

// A tool of the caller's own.
type Tool struct {
	_ struct{} `wire:"type,tag,optional,nullable" is:"custom"`

	// Unique among the request's tools.
	Name string `wire:"name" pattern:"^[a-zA-Z0-9_-]{1,128}$"`

	// What the tool does and when to use it.
	Description string `wire:"description,optional"`

	InputSchema InputSchema `wire:"input_schema"`

	// Streams arguments as they are written, at the risk of unfinished JSON.
	EagerInputStreaming *bool `wire:"eager_input_streaming,optional,nullable"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`

	// Sample arguments, shown to the model.
	InputExamples []any `wire:"input_examples,optional" kind:"object"`

	Extra Extra `wire:",extra"`
}

func (v Tool) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *Tool) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// A shell.
type ToolBash20250124 struct {
	_ struct{} `wire:"type,tag" is:"bash_20250124"`
	_ struct{} `wire:"name" is:"bash"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`

	// Sample arguments, shown to the model.
	InputExamples []any `wire:"input_examples,optional" kind:"object"`

	Extra Extra `wire:",extra"`
}

func (v ToolBash20250124) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolBash20250124) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Views and edits files.
type ToolTextEditor20250124 struct {
	_ struct{} `wire:"type,tag" is:"text_editor_20250124"`
	_ struct{} `wire:"name" is:"str_replace_editor"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`

	// Sample arguments, shown to the model.
	InputExamples []any `wire:"input_examples,optional" kind:"object"`

	Extra Extra `wire:",extra"`
}

func (v ToolTextEditor20250124) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolTextEditor20250124) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Views and edits files.
type ToolTextEditor20250429 struct {
	_ struct{} `wire:"type,tag" is:"text_editor_20250429"`
	_ struct{} `wire:"name" is:"str_replace_based_edit_tool"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`

	// Sample arguments, shown to the model.
	InputExamples []any `wire:"input_examples,optional" kind:"object"`

	Extra Extra `wire:",extra"`
}

func (v ToolTextEditor20250429) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolTextEditor20250429) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Views and edits files.
type ToolTextEditor20250728 struct {
	_ struct{} `wire:"type,tag" is:"text_editor_20250728"`
	_ struct{} `wire:"name" is:"str_replace_based_edit_tool"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`

	// Sample arguments, shown to the model.
	InputExamples []any `wire:"input_examples,optional" kind:"object"`

	// Cuts a viewed file off at this length.
	MaxCharacters int `wire:"max_characters,optional,nullable" min:"1"`

	Extra Extra `wire:",extra"`
}

func (v ToolTextEditor20250728) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolTextEditor20250728) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Files that outlive the conversation.
type MemoryTool20250818 struct {
	_ struct{} `wire:"type,tag" is:"memory_20250818"`
	_ struct{} `wire:"name" is:"memory"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`

	// Sample arguments, shown to the model.
	InputExamples []any `wire:"input_examples,optional" kind:"object"`

	Extra Extra `wire:",extra"`
}

func (v MemoryTool20250818) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MemoryTool20250818) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Settings for one action of a toolset.
type ToolsetActionConfig struct {
	Enabled      *bool `wire:"enabled,optional,nullable"`
	DeferLoading *bool `wire:"defer_loading,optional,nullable"`
	Extra        Extra `wire:",extra"`
}

func (v ToolsetActionConfig) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolsetActionConfig) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type BrowserToolsetConfigs struct {
	DoubleClick    *ToolsetActionConfig `wire:"double_click,optional,nullable"`
	HoldKey        *ToolsetActionConfig `wire:"hold_key,optional,nullable"`
	Key            *ToolsetActionConfig `wire:"key,optional,nullable"`
	LeftClick      *ToolsetActionConfig `wire:"left_click,optional,nullable"`
	LeftClickDrag  *ToolsetActionConfig `wire:"left_click_drag,optional,nullable"`
	LeftMouseDown  *ToolsetActionConfig `wire:"left_mouse_down,optional,nullable"`
	LeftMouseUp    *ToolsetActionConfig `wire:"left_mouse_up,optional,nullable"`
	MiddleClick    *ToolsetActionConfig `wire:"middle_click,optional,nullable"`
	MouseMove      *ToolsetActionConfig `wire:"mouse_move,optional,nullable"`
	RightClick     *ToolsetActionConfig `wire:"right_click,optional,nullable"`
	Screenshot     *ToolsetActionConfig `wire:"screenshot,optional,nullable"`
	Scroll         *ToolsetActionConfig `wire:"scroll,optional,nullable"`
	TripleClick    *ToolsetActionConfig `wire:"triple_click,optional,nullable"`
	Type           *ToolsetActionConfig `wire:"type,optional,nullable"`
	Wait           *ToolsetActionConfig `wire:"wait,optional,nullable"`
	Zoom           *ToolsetActionConfig `wire:"zoom,optional,nullable"`
	CloseTab       *ToolsetActionConfig `wire:"close_tab,optional,nullable"`
	FileUpload     *ToolsetActionConfig `wire:"file_upload,optional,nullable"`
	Find           *ToolsetActionConfig `wire:"find,optional,nullable"`
	FormInput      *ToolsetActionConfig `wire:"form_input,optional,nullable"`
	GetPageText    *ToolsetActionConfig `wire:"get_page_text,optional,nullable"`
	Hover          *ToolsetActionConfig `wire:"hover,optional,nullable"`
	JavascriptExec *ToolsetActionConfig `wire:"javascript_exec,optional,nullable"`
	ListTabs       *ToolsetActionConfig `wire:"list_tabs,optional,nullable"`
	Navigate       *ToolsetActionConfig `wire:"navigate,optional,nullable"`
	NewTab         *ToolsetActionConfig `wire:"new_tab,optional,nullable"`
	ReadConsole    *ToolsetActionConfig `wire:"read_console,optional,nullable"`
	ReadNetwork    *ToolsetActionConfig `wire:"read_network,optional,nullable"`
	ReadPage       *ToolsetActionConfig `wire:"read_page,optional,nullable"`
	ScrollTo       *ToolsetActionConfig `wire:"scroll_to,optional,nullable"`
	SwitchTab      *ToolsetActionConfig `wire:"switch_tab,optional,nullable"`
	Extra          Extra                `wire:",extra"`
}

func (v BrowserToolsetConfigs) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *BrowserToolsetConfigs) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Actions in a browser that the caller drives.
type BrowserToolset20260801 struct {
	_            struct{}               `wire:"type,tag" is:"browser_toolset_20260801"`
	Configs      *BrowserToolsetConfigs `wire:"configs,optional,nullable"`
	CacheControl CacheControl           `wire:"cache_control,optional,nullable"`
	Extra        Extra                  `wire:",extra"`
}

func (v BrowserToolset20260801) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *BrowserToolset20260801) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ComputerToolsetConfigs struct {
	DoubleClick    *ToolsetActionConfig `wire:"double_click,optional,nullable"`
	HoldKey        *ToolsetActionConfig `wire:"hold_key,optional,nullable"`
	Key            *ToolsetActionConfig `wire:"key,optional,nullable"`
	LeftClick      *ToolsetActionConfig `wire:"left_click,optional,nullable"`
	LeftClickDrag  *ToolsetActionConfig `wire:"left_click_drag,optional,nullable"`
	LeftMouseDown  *ToolsetActionConfig `wire:"left_mouse_down,optional,nullable"`
	LeftMouseUp    *ToolsetActionConfig `wire:"left_mouse_up,optional,nullable"`
	MiddleClick    *ToolsetActionConfig `wire:"middle_click,optional,nullable"`
	MouseMove      *ToolsetActionConfig `wire:"mouse_move,optional,nullable"`
	RightClick     *ToolsetActionConfig `wire:"right_click,optional,nullable"`
	Screenshot     *ToolsetActionConfig `wire:"screenshot,optional,nullable"`
	Scroll         *ToolsetActionConfig `wire:"scroll,optional,nullable"`
	TripleClick    *ToolsetActionConfig `wire:"triple_click,optional,nullable"`
	Type           *ToolsetActionConfig `wire:"type,optional,nullable"`
	Wait           *ToolsetActionConfig `wire:"wait,optional,nullable"`
	Zoom           *ToolsetActionConfig `wire:"zoom,optional,nullable"`
	CursorPosition *ToolsetActionConfig `wire:"cursor_position,optional,nullable"`
	Extra          Extra                `wire:",extra"`
}

func (v ComputerToolsetConfigs) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ComputerToolsetConfigs) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Mouse, keyboard and screen actions on a desktop that the caller drives.
type ComputerToolset20260801 struct {
	_            struct{}                `wire:"type,tag" is:"computer_toolset_20260801"`
	Configs      *ComputerToolsetConfigs `wire:"configs,optional,nullable"`
	CacheControl CacheControl            `wire:"cache_control,optional,nullable"`
	Extra        Extra                   `wire:",extra"`
}

func (v ComputerToolset20260801) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ComputerToolset20260801) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Lets the model wait for calls that are still running. Async results need it.
type WaitTool20261101 struct {
	_              struct{}     `wire:"type,tag" is:"wait_20261101"`
	_              struct{}     `wire:"name" is:"wait"`
	MaxWaitSeconds *float64     `wire:"max_wait_seconds,optional"`
	CacheControl   CacheControl `wire:"cache_control,optional,nullable"`
	Extra          Extra        `wire:",extra"`
}

func (v WaitTool20261101) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *WaitTool20261101) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Roughly where the user is, for local results.
type UserLocation struct {
	_      struct{} `wire:"type,tag" is:"approximate"`
	City   string   `wire:"city,optional,nullable" minLength:"1" maxLength:"255"`
	Region string   `wire:"region,optional,nullable" minLength:"1" maxLength:"255"`

	// An ISO 3166-1 two-letter code.
	Country string `wire:"country,optional,nullable" minLength:"2" maxLength:"2"`

	// An IANA name.
	Timezone string `wire:"timezone,optional,nullable" minLength:"1" maxLength:"255"`

	Extra Extra `wire:",extra"`
}

func (v UserLocation) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *UserLocation) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Searches the web.
type WebSearchTool20250305 struct {
	_            struct{}      `wire:"type,tag" is:"web_search_20250305"`
	_            struct{}      `wire:"name" is:"web_search"`
	UserLocation *UserLocation `wire:"user_location,optional,nullable"`

	// Only these domains. Not together with blocked_domains.
	AllowedDomains []string `wire:"allowed_domains,optional,nullable"`

	BlockedDomains []string `wire:"blocked_domains,optional,nullable"`

	// Per request.
	MaxUses int `wire:"max_uses,optional,nullable" min:"1"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`
	Extra        Extra        `wire:",extra"`
}

func (v WebSearchTool20250305) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *WebSearchTool20250305) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Searches the web.
type WebSearchTool20260209 struct {
	_            struct{}      `wire:"type,tag" is:"web_search_20260209"`
	_            struct{}      `wire:"name" is:"web_search"`
	UserLocation *UserLocation `wire:"user_location,optional,nullable"`

	// Only these domains. Not together with blocked_domains.
	AllowedDomains []string `wire:"allowed_domains,optional,nullable"`

	BlockedDomains []string `wire:"blocked_domains,optional,nullable"`

	// Per request.
	MaxUses int `wire:"max_uses,optional,nullable" min:"1"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`
	Extra        Extra        `wire:",extra"`
}

func (v WebSearchTool20260209) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *WebSearchTool20260209) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Whether results that code execution consumed also appear in the answer.
type ResponseInclusion string

const (
	ResponseInclusionFull     ResponseInclusion = "full"
	ResponseInclusionExcluded ResponseInclusion = "excluded"
)

// Searches the web.
type WebSearchTool20260318 struct {
	_            struct{}      `wire:"type,tag" is:"web_search_20260318"`
	_            struct{}      `wire:"name" is:"web_search"`
	UserLocation *UserLocation `wire:"user_location,optional,nullable"`

	// Only these domains. Not together with blocked_domains.
	AllowedDomains []string `wire:"allowed_domains,optional,nullable"`

	BlockedDomains []string `wire:"blocked_domains,optional,nullable"`

	// Per request.
	MaxUses int `wire:"max_uses,optional,nullable" min:"1"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl      CacheControl      `wire:"cache_control,optional,nullable"`
	ResponseInclusion ResponseInclusion `wire:"response_inclusion,optional"`
	Extra             Extra             `wire:",extra"`
}

func (v WebSearchTool20260318) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *WebSearchTool20260318) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type URLSourceAll struct {
	_     struct{} `wire:"type,tag" is:"all"`
	Extra Extra    `wire:",extra"`
}

func (v URLSourceAll) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *URLSourceAll) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type URLSourceNone struct {
	_     struct{} `wire:"type,tag" is:"none"`
	Extra Extra    `wire:",extra"`
}

func (v URLSourceNone) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *URLSourceNone) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// UserURLSource is one of:
//   - [*URLSourceAll]
//   - [*URLSourceNone]
//   - [Raw]
type UserURLSource interface {
	isUserURLSource()
}

func (*URLSourceAll) isUserURLSource()  {}
func (*URLSourceNone) isUserURLSource() {}
func (Raw) isUserURLSource()            {}

type URLSourceOnly struct {
	_     struct{}            `wire:"type,tag" is:"only"`
	Tools []ToolNameReference `wire:"tools"`
	Extra Extra               `wire:",extra"`
}

func (v URLSourceOnly) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *URLSourceOnly) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type URLSourceExcept struct {
	_     struct{}            `wire:"type,tag" is:"except"`
	Tools []ToolNameReference `wire:"tools"`
	Extra Extra               `wire:",extra"`
}

func (v URLSourceExcept) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *URLSourceExcept) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// ToolURLSource is one of:
//   - [*URLSourceAll]
//   - [*URLSourceNone]
//   - [*URLSourceOnly]
//   - [*URLSourceExcept]
//   - [Raw]
type ToolURLSource interface {
	isToolURLSource()
}

func (*URLSourceAll) isToolURLSource()    {}
func (*URLSourceNone) isToolURLSource()   {}
func (*URLSourceOnly) isToolURLSource()   {}
func (*URLSourceExcept) isToolURLSource() {}
func (Raw) isToolURLSource()              {}

// Where in the conversation an address must have appeared for the model to fetch it.
type WebFetchURLSources struct {
	UserInput         UserURLSource `wire:"user_input,optional"`
	ClientToolResults ToolURLSource `wire:"client_tool_results,optional"`
	ServerToolResults ToolURLSource `wire:"server_tool_results,optional"`
	Extra             Extra         `wire:",extra"`
}

func (v WebFetchURLSources) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *WebFetchURLSources) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Reads a page or a PDF.
type WebFetchTool20250910 struct {
	_         struct{}              `wire:"type,tag" is:"web_fetch_20250910"`
	_         struct{}              `wire:"name" is:"web_fetch"`
	Citations *CitationsConfigParam `wire:"citations,optional,nullable"`

	// Cuts fetched text off at about this length.
	MaxContentTokens int `wire:"max_content_tokens,optional,nullable" min:"1"`

	URLSources *WebFetchURLSources `wire:"url_sources,optional,nullable"`

	// Only these domains. Not together with blocked_domains.
	AllowedDomains []string `wire:"allowed_domains,optional,nullable"`

	BlockedDomains []string `wire:"blocked_domains,optional,nullable"`

	// Per request.
	MaxUses int `wire:"max_uses,optional,nullable" min:"1"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`
	Extra        Extra        `wire:",extra"`
}

func (v WebFetchTool20250910) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *WebFetchTool20250910) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Reads a page or a PDF.
type WebFetchTool20260209 struct {
	_         struct{}              `wire:"type,tag" is:"web_fetch_20260209"`
	_         struct{}              `wire:"name" is:"web_fetch"`
	Citations *CitationsConfigParam `wire:"citations,optional,nullable"`

	// Cuts fetched text off at about this length.
	MaxContentTokens int `wire:"max_content_tokens,optional,nullable" min:"1"`

	URLSources *WebFetchURLSources `wire:"url_sources,optional,nullable"`

	// Only these domains. Not together with blocked_domains.
	AllowedDomains []string `wire:"allowed_domains,optional,nullable"`

	BlockedDomains []string `wire:"blocked_domains,optional,nullable"`

	// Per request.
	MaxUses int `wire:"max_uses,optional,nullable" min:"1"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`
	Extra        Extra        `wire:",extra"`
}

func (v WebFetchTool20260209) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *WebFetchTool20260209) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Reads a page or a PDF.
type WebFetchTool20260309 struct {
	_         struct{}              `wire:"type,tag" is:"web_fetch_20260309"`
	_         struct{}              `wire:"name" is:"web_fetch"`
	Citations *CitationsConfigParam `wire:"citations,optional,nullable"`

	// Cuts fetched text off at about this length.
	MaxContentTokens int `wire:"max_content_tokens,optional,nullable" min:"1"`

	URLSources *WebFetchURLSources `wire:"url_sources,optional,nullable"`

	// Only these domains. Not together with blocked_domains.
	AllowedDomains []string `wire:"allowed_domains,optional,nullable"`

	BlockedDomains []string `wire:"blocked_domains,optional,nullable"`

	// Per request.
	MaxUses int `wire:"max_uses,optional,nullable" min:"1"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`

	// False always fetches afresh.
	UseCache *bool `wire:"use_cache,optional"`

	Extra Extra `wire:",extra"`
}

func (v WebFetchTool20260309) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *WebFetchTool20260309) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Reads a page or a PDF.
type WebFetchTool20260318 struct {
	_         struct{}              `wire:"type,tag" is:"web_fetch_20260318"`
	_         struct{}              `wire:"name" is:"web_fetch"`
	Citations *CitationsConfigParam `wire:"citations,optional,nullable"`

	// Cuts fetched text off at about this length.
	MaxContentTokens int `wire:"max_content_tokens,optional,nullable" min:"1"`

	URLSources *WebFetchURLSources `wire:"url_sources,optional,nullable"`

	// Only these domains. Not together with blocked_domains.
	AllowedDomains []string `wire:"allowed_domains,optional,nullable"`

	BlockedDomains []string `wire:"blocked_domains,optional,nullable"`

	// Per request.
	MaxUses int `wire:"max_uses,optional,nullable" min:"1"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`

	// False always fetches afresh.
	UseCache *bool `wire:"use_cache,optional"`

	ResponseInclusion ResponseInclusion `wire:"response_inclusion,optional"`
	Extra             Extra             `wire:",extra"`
}

func (v WebFetchTool20260318) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *WebFetchTool20260318) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Runs Python in a container.
type CodeExecutionTool20250522 struct {
	_ struct{} `wire:"type,tag" is:"code_execution_20250522"`
	_ struct{} `wire:"name" is:"code_execution"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`
	Extra        Extra        `wire:",extra"`
}

func (v CodeExecutionTool20250522) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CodeExecutionTool20250522) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Runs commands and edits files in a container.
type CodeExecutionTool20250825 struct {
	_ struct{} `wire:"type,tag" is:"code_execution_20250825"`
	_ struct{} `wire:"name" is:"code_execution"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`
	Extra        Extra        `wire:",extra"`
}

func (v CodeExecutionTool20250825) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CodeExecutionTool20250825) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Runs commands and edits files in a container.
type CodeExecutionTool20260120 struct {
	_ struct{} `wire:"type,tag" is:"code_execution_20260120"`
	_ struct{} `wire:"name" is:"code_execution"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`
	Extra        Extra        `wire:",extra"`
}

func (v CodeExecutionTool20260120) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CodeExecutionTool20260120) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Runs commands and edits files in a container.
type CodeExecutionTool20260521 struct {
	_ struct{} `wire:"type,tag" is:"code_execution_20260521"`
	_ struct{} `wire:"name" is:"code_execution"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`
	Extra        Extra        `wire:",extra"`
}

func (v CodeExecutionTool20260521) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CodeExecutionTool20260521) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Finds deferred tools by keywords.
type ToolSearchToolBm25 struct {
	_ struct{} `wire:"type,tag" is:"tool_search_tool_bm25_20251119|tool_search_tool_bm25"`
	_ struct{} `wire:"name" is:"tool_search_tool_bm25"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`
	Extra        Extra        `wire:",extra"`
}

func (v ToolSearchToolBm25) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolSearchToolBm25) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Finds deferred tools by a regular expression.
type ToolSearchToolRegex struct {
	_ struct{} `wire:"type,tag" is:"tool_search_tool_regex_20251119|tool_search_tool_regex"`
	_ struct{} `wire:"name" is:"tool_search_tool_regex"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`
	Extra        Extra        `wire:",extra"`
}

func (v ToolSearchToolRegex) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolSearchToolRegex) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// A shell.
type ToolBash20241022 struct {
	_ struct{} `wire:"type,tag" is:"bash_20241022"`
	_ struct{} `wire:"name" is:"bash"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`

	// Sample arguments, shown to the model.
	InputExamples []any `wire:"input_examples,optional" kind:"object"`

	Extra Extra `wire:",extra"`
}

func (v ToolBash20241022) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolBash20241022) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Views and edits files.
type ToolTextEditor20241022 struct {
	_ struct{} `wire:"type,tag" is:"text_editor_20241022"`
	_ struct{} `wire:"name" is:"str_replace_editor"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`

	// Sample arguments, shown to the model.
	InputExamples []any `wire:"input_examples,optional" kind:"object"`

	Extra Extra `wire:",extra"`
}

func (v ToolTextEditor20241022) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolTextEditor20241022) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Mouse, keyboard and screen.
type ToolComputerUse20241022 struct {
	_               struct{} `wire:"type,tag" is:"computer_20241022"`
	_               struct{} `wire:"name" is:"computer"`
	DisplayWidthPx  int      `wire:"display_width_px" min:"1"`
	DisplayHeightPx int      `wire:"display_height_px" min:"1"`

	// The X11 display.
	DisplayNumber *int `wire:"display_number,optional,nullable" min:"0"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`

	// Sample arguments, shown to the model.
	InputExamples []any `wire:"input_examples,optional" kind:"object"`

	Extra Extra `wire:",extra"`
}

func (v ToolComputerUse20241022) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolComputerUse20241022) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Mouse, keyboard and screen.
type ToolComputerUse20250124 struct {
	_               struct{} `wire:"type,tag" is:"computer_20250124"`
	_               struct{} `wire:"name" is:"computer"`
	DisplayWidthPx  int      `wire:"display_width_px" min:"1"`
	DisplayHeightPx int      `wire:"display_height_px" min:"1"`

	// The X11 display.
	DisplayNumber *int `wire:"display_number,optional,nullable" min:"0"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`

	// Sample arguments, shown to the model.
	InputExamples []any `wire:"input_examples,optional" kind:"object"`

	Extra Extra `wire:",extra"`
}

func (v ToolComputerUse20250124) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolComputerUse20250124) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Mouse, keyboard and screen.
type ToolComputerUse20251124 struct {
	_               struct{} `wire:"type,tag" is:"computer_20251124"`
	_               struct{} `wire:"name" is:"computer"`
	DisplayWidthPx  int      `wire:"display_width_px" min:"1"`
	DisplayHeightPx int      `wire:"display_height_px" min:"1"`

	// The X11 display.
	DisplayNumber *int `wire:"display_number,optional,nullable" min:"0"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`

	// Sample arguments, shown to the model.
	InputExamples []any `wire:"input_examples,optional" kind:"object"`

	EnableZoom *bool `wire:"enable_zoom,optional"`
	Extra      Extra `wire:",extra"`
}

func (v ToolComputerUse20251124) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolComputerUse20251124) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type AdvisorTool20260301 struct {
	_ struct{} `wire:"type,tag" is:"advisor_20260301"`
	_ struct{} `wire:"name" is:"advisor"`

	// The model that advises.
	Model string `wire:"model" format:"model"`

	// For each piece of advice.
	MaxTokens int `wire:"max_tokens,optional,nullable" min:"1024"`

	MaxUses int `wire:"max_uses,optional,nullable" min:"1"`

	// Caches the advisor's own prompt.
	Caching CacheControl `wire:"caching,optional,nullable"`

	// Who may call the tool: the model, or code that it runs.
	AllowedCallers []AllowedCaller `wire:"allowed_callers,optional"`

	// Keeps the tool out of the prompt until a tool search finds it.
	DeferLoading *bool `wire:"defer_loading,optional"`

	// Guarantees that calls match the input schema.
	Strict *bool `wire:"strict,optional"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`
	Extra        Extra        `wire:",extra"`
}

func (v AdvisorTool20260301) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *AdvisorTool20260301) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type MCPToolConfig struct {
	Enabled      *bool `wire:"enabled,optional"`
	DeferLoading *bool `wire:"defer_loading,optional"`
	Extra        Extra `wire:",extra"`
}

func (v MCPToolConfig) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MCPToolConfig) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Offers the tools of one of the request's mcp_servers.
type MCPToolset struct {
	_             struct{}       `wire:"type,tag" is:"mcp_toolset"`
	MCPServerName string         `wire:"mcp_server_name" minLength:"1" maxLength:"255"`
	DefaultConfig *MCPToolConfig `wire:"default_config,optional"`

	// By tool name.
	Configs map[string]MCPToolConfig `wire:"configs,optional,nullable"`

	// A fixed listing, used in place of asking the server.
	Tools []MCPToolParam `wire:"tools,optional,nullable"`

	CacheControl CacheControl `wire:"cache_control,optional,nullable"`
	Extra        Extra        `wire:",extra"`
}

func (v MCPToolset) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MCPToolset) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// A tool that the gateway's config declares, and that the gateway runs itself.
type GatewayTool struct {
	_     struct{} `wire:"type,tag" is:"gateway"`
	Name  string   `wire:"name"`
	Extra Extra    `wire:",extra"`
}

func (v GatewayTool) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *GatewayTool) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// A tool declaration. One with no type is a custom tool.
//
// ToolUnion is one of:
//   - [*Tool]
//   - [*ToolBash20250124]
//   - [*ToolTextEditor20250124]
//   - [*ToolTextEditor20250429]
//   - [*ToolTextEditor20250728]
//   - [*MemoryTool20250818]
//   - [*BrowserToolset20260801]
//   - [*ComputerToolset20260801]
//   - [*WaitTool20261101]
//   - [*WebSearchTool20250305]
//   - [*WebSearchTool20260209]
//   - [*WebSearchTool20260318]
//   - [*WebFetchTool20250910]
//   - [*WebFetchTool20260209]
//   - [*WebFetchTool20260309]
//   - [*WebFetchTool20260318]
//   - [*CodeExecutionTool20250522]
//   - [*CodeExecutionTool20250825]
//   - [*CodeExecutionTool20260120]
//   - [*CodeExecutionTool20260521]
//   - [*ToolSearchToolBm25]
//   - [*ToolSearchToolRegex]
//   - [*ToolBash20241022] Needs the beta computer-use-2024-10-22.
//   - [*ToolTextEditor20241022] Needs a beta, probably computer-use-2024-10-22.
//   - [*ToolComputerUse20241022] Needs the beta computer-use-2024-10-22.
//   - [*ToolComputerUse20250124] Needs the beta computer-use-2025-01-24.
//   - [*ToolComputerUse20251124] Needs the beta computer-use-2025-11-24.
//   - [*AdvisorTool20260301] Needs the beta advisor-tool-2026-03-01.
//   - [*MCPToolset] Needs the beta mcp-client-2025-11-20.
//   - [*GatewayTool]
//   - [Raw]
type ToolUnion interface {
	isToolUnion()
}

func (*Tool) isToolUnion()                      {}
func (*ToolBash20250124) isToolUnion()          {}
func (*ToolTextEditor20250124) isToolUnion()    {}
func (*ToolTextEditor20250429) isToolUnion()    {}
func (*ToolTextEditor20250728) isToolUnion()    {}
func (*MemoryTool20250818) isToolUnion()        {}
func (*BrowserToolset20260801) isToolUnion()    {}
func (*ComputerToolset20260801) isToolUnion()   {}
func (*WaitTool20261101) isToolUnion()          {}
func (*WebSearchTool20250305) isToolUnion()     {}
func (*WebSearchTool20260209) isToolUnion()     {}
func (*WebSearchTool20260318) isToolUnion()     {}
func (*WebFetchTool20250910) isToolUnion()      {}
func (*WebFetchTool20260209) isToolUnion()      {}
func (*WebFetchTool20260309) isToolUnion()      {}
func (*WebFetchTool20260318) isToolUnion()      {}
func (*CodeExecutionTool20250522) isToolUnion() {}
func (*CodeExecutionTool20250825) isToolUnion() {}
func (*CodeExecutionTool20260120) isToolUnion() {}
func (*CodeExecutionTool20260521) isToolUnion() {}
func (*ToolSearchToolBm25) isToolUnion()        {}
func (*ToolSearchToolRegex) isToolUnion()       {}
func (*ToolBash20241022) isToolUnion()          {}
func (*ToolTextEditor20241022) isToolUnion()    {}
func (*ToolComputerUse20241022) isToolUnion()   {}
func (*ToolComputerUse20250124) isToolUnion()   {}
func (*ToolComputerUse20251124) isToolUnion()   {}
func (*AdvisorTool20260301) isToolUnion()       {}
func (*MCPToolset) isToolUnion()                {}
func (*GatewayTool) isToolUnion()               {}
func (Raw) isToolUnion()                        {}

// A tool that the request's tools does not declare.
type ToolDefinition struct {
	_          struct{}  `wire:"type,tag" is:"tool_definition"`
	Definition ToolUnion `wire:"definition"`
	Extra      Extra     `wire:",extra"`
}

func (v ToolDefinition) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolDefinition) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// AddedTool is one of:
//   - [*ToolNameReference]
//   - [*MCPToolReference]
//   - [*MCPToolsetReference]
//   - [*ToolDefinition] Needs the beta inline-tools-2026-09-15 or compact-2026-09-04.
//   - [Raw]
type AddedTool interface {
	isAddedTool()
}

func (*ToolNameReference) isAddedTool()   {}
func (*MCPToolReference) isAddedTool()    {}
func (*MCPToolsetReference) isAddedTool() {}
func (*ToolDefinition) isAddedTool()      {}
func (Raw) isAddedTool()                  {}

// Offers a tool from here on.
type ToolAdditionBlockParam struct {
	_            struct{}     `wire:"type,tag" is:"tool_addition"`
	Tool         AddedTool    `wire:"tool"`
	CacheControl CacheControl `wire:"cache_control,optional,nullable"`
	Extra        Extra        `wire:",extra"`
}

func (v ToolAdditionBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolAdditionBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// RemovedTool is one of:
//   - [*ToolNameReference]
//   - [*MCPToolReference]
//   - [*MCPToolsetReference]
//   - [Raw]
type RemovedTool interface {
	isRemovedTool()
}

func (*ToolNameReference) isRemovedTool()   {}
func (*MCPToolReference) isRemovedTool()    {}
func (*MCPToolsetReference) isRemovedTool() {}
func (Raw) isRemovedTool()                  {}

// Withdraws a tool from here on.
type ToolRemovalBlockParam struct {
	_            struct{}     `wire:"type,tag" is:"tool_removal"`
	Tool         RemovedTool  `wire:"tool"`
	CacheControl CacheControl `wire:"cache_control,optional,nullable"`
	Extra        Extra        `wire:",extra"`
}

func (v ToolRemovalBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolRemovalBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// ToolChangeParam is one of:
//   - [*ToolAdditionBlockParam]
//   - [*ToolRemovalBlockParam]
//   - [Raw]
type ToolChangeParam interface {
	isToolChangeParam()
}

func (*ToolAdditionBlockParam) isToolChangeParam() {}
func (*ToolRemovalBlockParam) isToolChangeParam()  {}
func (Raw) isToolChangeParam()                     {}

// A summary from an earlier answer. The model sees nothing before it.
type CompactionBlockParam struct {
	_                struct{}          `wire:"type,tag" is:"compaction"`
	Content          string            `wire:"content,optional,nullable"`
	EncryptedContent string            `wire:"encrypted_content,optional,nullable"`
	Signature        string            `wire:"signature,optional,nullable"`
	ToolChanges      []ToolChangeParam `wire:"tool_changes,optional,nullable"`
	CacheControl     CacheControl      `wire:"cache_control,optional,nullable"`
	Extra            Extra             `wire:",extra"`
}

func (v CompactionBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CompactionBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type FallbackModel struct {
	Model string `wire:"model" format:"model"`
	Extra Extra  `wire:",extra"`
}

func (v FallbackModel) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *FallbackModel) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type FallbackBlockParam struct {
	_       struct{}      `wire:"type,tag" is:"fallback"`
	From    FallbackModel `wire:"from"`
	To      FallbackModel `wire:"to"`
	Trigger any           `wire:"trigger,optional"`
	Extra   Extra         `wire:",extra"`
}

func (v FallbackBlockParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *FallbackBlockParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// A block in a user or an assistant message.
//
// ContentBlockParam is one of:
//   - [*TextBlockParam]
//   - [*ImageBlockParam]
//   - [*DocumentBlockParam]
//   - [*SearchResultBlockParam]
//   - [*ThinkingBlockParam]
//   - [*RedactedThinkingBlockParam]
//   - [*ToolUseBlockParam]
//   - [*ToolResultBlockParam]
//   - [*ServerToolUseBlockParam]
//   - [*WebSearchToolResultBlockParam]
//   - [*WebFetchToolResultBlockParam]
//   - [*CodeExecutionToolResultBlockParam]
//   - [*BashCodeExecutionToolResultBlockParam]
//   - [*TextEditorCodeExecutionToolResultBlockParam]
//   - [*ToolSearchToolResultBlockParam]
//   - [*ContainerUploadBlockParam]
//   - [*AdvisorToolResultBlockParam] Needs the beta advisor-tool-2026-03-01.
//   - [*MCPToolUseBlockParam]
//   - [*MCPToolResultBlockParam]
//   - [*MCPToolListingBlockParam] Needs the beta mcp-client-2026-09-15.
//   - [*CompactionBlockParam] Needs a beta, probably compact-2026-01-12.
//   - [*FallbackBlockParam] Needs a beta, probably server-side-fallback-2026-06-01.
//   - [*ToolAdditionBlockParam] Needs the beta mid-conversation-tool-changes-2026-07-01 or inline-tools-2026-09-15.
//   - [*ToolRemovalBlockParam] Needs the beta mid-conversation-tool-changes-2026-07-01 or inline-tools-2026-09-15.
//   - [Raw]
type ContentBlockParam interface {
	isContentBlockParam()
}

func (*TextBlockParam) isContentBlockParam()                              {}
func (*ImageBlockParam) isContentBlockParam()                             {}
func (*DocumentBlockParam) isContentBlockParam()                          {}
func (*SearchResultBlockParam) isContentBlockParam()                      {}
func (*ThinkingBlockParam) isContentBlockParam()                          {}
func (*RedactedThinkingBlockParam) isContentBlockParam()                  {}
func (*ToolUseBlockParam) isContentBlockParam()                           {}
func (*ToolResultBlockParam) isContentBlockParam()                        {}
func (*ServerToolUseBlockParam) isContentBlockParam()                     {}
func (*WebSearchToolResultBlockParam) isContentBlockParam()               {}
func (*WebFetchToolResultBlockParam) isContentBlockParam()                {}
func (*CodeExecutionToolResultBlockParam) isContentBlockParam()           {}
func (*BashCodeExecutionToolResultBlockParam) isContentBlockParam()       {}
func (*TextEditorCodeExecutionToolResultBlockParam) isContentBlockParam() {}
func (*ToolSearchToolResultBlockParam) isContentBlockParam()              {}
func (*ContainerUploadBlockParam) isContentBlockParam()                   {}
func (*AdvisorToolResultBlockParam) isContentBlockParam()                 {}
func (*MCPToolUseBlockParam) isContentBlockParam()                        {}
func (*MCPToolResultBlockParam) isContentBlockParam()                     {}
func (*MCPToolListingBlockParam) isContentBlockParam()                    {}
func (*CompactionBlockParam) isContentBlockParam()                        {}
func (*FallbackBlockParam) isContentBlockParam()                          {}
func (*ToolAdditionBlockParam) isContentBlockParam()                      {}
func (*ToolRemovalBlockParam) isContentBlockParam()                       {}
func (Raw) isContentBlockParam()                                          {}

// A bare string stands for one text block.
//
// MessageContent is one of:
//   - [String]
//   - [ContentBlockParamList]
//   - [Raw]
type MessageContent interface {
	isMessageContent()
}

func (String) isMessageContent()                {}
func (ContentBlockParamList) isMessageContent() {}
func (Raw) isMessageContent()                   {}

type UserMessageParam struct {
	_       struct{}       `wire:"role,tag" is:"user"`
	Content MessageContent `wire:"content"`

	// A profile that applies from this turn on. It inherits the request's params. Only zerolayer's
	// gateway has this.
	ContextProfile string `wire:"context_profile,optional"`

	Extra Extra `wire:",extra"`
}

func (v UserMessageParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *UserMessageParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// An earlier answer. As the last message it is a prefill, which the model continues.
type AssistantMessageParam struct {
	_       struct{}       `wire:"role,tag" is:"assistant"`
	Content MessageContent `wire:"content"`
	Extra   Extra          `wire:",extra"`
}

func (v AssistantMessageParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *AssistantMessageParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// SystemBlockParam is one of:
//   - [*TextBlockParam]
//   - [*ToolAdditionBlockParam] Needs the beta mid-conversation-tool-changes-2026-07-01 or inline-tools-2026-09-15.
//   - [*ToolRemovalBlockParam] Needs the beta mid-conversation-tool-changes-2026-07-01 or inline-tools-2026-09-15.
//   - [Raw]
type SystemBlockParam interface {
	isSystemBlockParam()
}

func (*TextBlockParam) isSystemBlockParam()         {}
func (*ToolAdditionBlockParam) isSystemBlockParam() {}
func (*ToolRemovalBlockParam) isSystemBlockParam()  {}
func (Raw) isSystemBlockParam()                     {}

// SystemContent is one of:
//   - [String]
//   - [SystemBlockParamList]
//   - [Raw]
type SystemContent interface {
	isSystemContent()
}

func (String) isSystemContent()               {}
func (SystemBlockParamList) isSystemContent() {}
func (Raw) isSystemContent()                  {}

type SystemClearAt string

const (
	SystemClearAtNextUserMessage SystemClearAt = "next_user_message"
	SystemClearAtNever           SystemClearAt = "never"
)

// How many tokens the model spends on thinking, calls and text. Levels vary by model.
type Effort string

const (
	EffortLow    Effort = "low"
	EffortMedium Effort = "medium"
	EffortHigh   Effort = "high"
	EffortXhigh  Effort = "xhigh"
	EffortMax    Effort = "max"
)

type SystemOutputConfig struct {
	Effort Effort `wire:"effort,optional,nullable"`
	Extra  Extra  `wire:",extra"`
}

func (v SystemOutputConfig) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *SystemOutputConfig) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// An instruction in mid-conversation. It follows a user turn, and only some models take it.
type SystemMessageParam struct {
	_       struct{}      `wire:"role,tag" is:"system"`
	Content SystemContent `wire:"content,optional"`

	// When the instruction stops applying. Needs the beta
	// mid-conversation-system-clear-at-2026-08-21.
	ClearAt SystemClearAt `wire:"clear_at,optional,nullable"`

	// Needs the beta mid-conversation-output-config-2026-07-01 or per-turn-control-2026-07-01.
	OutputConfig *SystemOutputConfig `wire:"output_config,optional,nullable"`

	Extra Extra `wire:",extra"`
}

func (v SystemMessageParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *SystemMessageParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The short form of a tool_result in a user turn. Neighbours merge.
type ToolMessageParam struct {
	_         struct{} `wire:"role,tag" is:"tool"`
	ToolUseID string   `wire:"tool_use_id"`

	// A string, content blocks, or any other JSON, which the model reads as its text.
	Content any `wire:"content,optional"`

	IsError *bool `wire:"is_error,optional"`
	Extra   Extra `wire:",extra"`
}

func (v ToolMessageParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolMessageParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// One message. Neighbours of the same role are read as one turn.
//
// MessageParam is one of:
//   - [*UserMessageParam]
//   - [*AssistantMessageParam]
//   - [*SystemMessageParam]
//   - [*ToolMessageParam]
//   - [Raw]
type MessageParam interface {
	isMessageParam()
}

func (*UserMessageParam) isMessageParam()      {}
func (*AssistantMessageParam) isMessageParam() {}
func (*SystemMessageParam) isMessageParam()    {}
func (*ToolMessageParam) isMessageParam()      {}
func (Raw) isMessageParam()                    {}

// Instructions that come before the conversation.
//
// SystemPrompt is one of:
//   - [String]
//   - [TextBlockParamList]
//   - [Raw]
type SystemPrompt interface {
	isSystemPrompt()
}

func (String) isSystemPrompt()             {}
func (TextBlockParamList) isSystemPrompt() {}
func (Raw) isSystemPrompt()                {}

// The model decides.
type ToolChoiceAuto struct {
	_ struct{} `wire:"type,tag" is:"auto"`

	// At most one call.
	DisableParallelToolUse *bool `wire:"disable_parallel_tool_use,optional"`

	Extra Extra `wire:",extra"`
}

func (v ToolChoiceAuto) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolChoiceAuto) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The model must call some tool.
type ToolChoiceAny struct {
	_ struct{} `wire:"type,tag" is:"any"`

	// Exactly one call.
	DisableParallelToolUse *bool `wire:"disable_parallel_tool_use,optional"`

	Extra Extra `wire:",extra"`
}

func (v ToolChoiceAny) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolChoiceAny) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The model must call the named tool.
type ToolChoiceTool struct {
	_    struct{} `wire:"type,tag" is:"tool"`
	Name string   `wire:"name"`

	// Exactly one call.
	DisableParallelToolUse *bool `wire:"disable_parallel_tool_use,optional"`

	Extra Extra `wire:",extra"`
}

func (v ToolChoiceTool) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolChoiceTool) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The model may call no tool.
type ToolChoiceNone struct {
	_     struct{} `wire:"type,tag" is:"none"`
	Extra Extra    `wire:",extra"`
}

func (v ToolChoiceNone) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolChoiceNone) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The short form of the choice of that type.
type ToolChoiceName string

const (
	ToolChoiceNameAuto ToolChoiceName = "auto"
	ToolChoiceNameAny  ToolChoiceName = "any"
	ToolChoiceNameNone ToolChoiceName = "none"
)

// Whether the model must call a tool.
//
// ToolChoice is one of:
//   - [*ToolChoiceAuto]
//   - [*ToolChoiceAny]
//   - [*ToolChoiceTool]
//   - [*ToolChoiceNone]
//   - [ToolChoiceName]
//   - [Raw]
type ToolChoice interface {
	isToolChoice()
}

func (*ToolChoiceAuto) isToolChoice() {}
func (*ToolChoiceAny) isToolChoice()  {}
func (*ToolChoiceTool) isToolChoice() {}
func (*ToolChoiceNone) isToolChoice() {}
func (ToolChoiceName) isToolChoice()  {}
func (Raw) isToolChoice()             {}

type ThinkingDisplay string

const (
	ThinkingDisplaySummarized ThinkingDisplay = "summarized"
	ThinkingDisplayOmitted    ThinkingDisplay = "omitted"

	// Needs the beta thinking-display-updates-2026-08-18.
	ThinkingDisplayUpdates ThinkingDisplay = "updates"

	// Needs the beta thinking-display-titles-2026-12-01.
	ThinkingDisplayTitles ThinkingDisplay = "titles"
)

type PrefixMismatchBehavior string

const (
	PrefixMismatchBehaviorError     PrefixMismatchBehavior = "error"
	PrefixMismatchBehaviorDropBlock PrefixMismatchBehavior = "drop_block"
)

type ThinkingBlockBinding struct {
	// What happens to thinking whose prefix has changed since it was signed.
	PrefixMismatchBehavior PrefixMismatchBehavior `wire:"prefix_mismatch_behavior,optional,nullable"`

	Extra Extra `wire:",extra"`
}

func (v ThinkingBlockBinding) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ThinkingBlockBinding) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The model decides when to think, and for how long.
type ThinkingConfigAdaptive struct {
	_ struct{} `wire:"type,tag" is:"adaptive"`

	// What thinking blocks show.
	Display ThinkingDisplay `wire:"display,optional,nullable"`

	// Needs the beta thinking-binding-controls-2026-08-01.
	BlockBinding *ThinkingBlockBinding `wire:"block_binding,optional,nullable"`

	Extra Extra `wire:",extra"`
}

func (v ThinkingConfigAdaptive) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ThinkingConfigAdaptive) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The model thinks within a budget.
type ThinkingConfigEnabled struct {
	_ struct{} `wire:"type,tag" is:"enabled"`

	// Part of max_tokens, and so below it.
	BudgetTokens int `wire:"budget_tokens" min:"1024"`

	// What thinking blocks show.
	Display ThinkingDisplay `wire:"display,optional,nullable"`

	// Needs the beta thinking-binding-controls-2026-08-01.
	BlockBinding *ThinkingBlockBinding `wire:"block_binding,optional,nullable"`

	Extra Extra `wire:",extra"`
}

func (v ThinkingConfigEnabled) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ThinkingConfigEnabled) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The model thinks only between tool calls.
type ThinkingConfigBetweenTools struct {
	_     struct{} `wire:"type,tag" is:"between_tools"`
	Extra Extra    `wire:",extra"`
}

func (v ThinkingConfigBetweenTools) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ThinkingConfigBetweenTools) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ThinkingConfigDisabled struct {
	_     struct{} `wire:"type,tag" is:"disabled"`
	Extra Extra    `wire:",extra"`
}

func (v ThinkingConfigDisabled) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ThinkingConfigDisabled) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Each model accepts only some of these.
//
// ThinkingConfig is one of:
//   - [*ThinkingConfigAdaptive]
//   - [*ThinkingConfigEnabled]
//   - [*ThinkingConfigBetweenTools]
//   - [*ThinkingConfigDisabled]
//   - [Raw]
type ThinkingConfig interface {
	isThinkingConfig()
}

func (*ThinkingConfigAdaptive) isThinkingConfig()     {}
func (*ThinkingConfigEnabled) isThinkingConfig()      {}
func (*ThinkingConfigBetweenTools) isThinkingConfig() {}
func (*ThinkingConfigDisabled) isThinkingConfig()     {}
func (Raw) isThinkingConfig()                         {}

// Makes the answer's text JSON that matches a schema.
type JSONOutputFormat struct {
	_ struct{} `wire:"type,tag" is:"json_schema"`

	// Only part of JSON Schema is supported.
	Schema any `wire:"schema" kind:"object"`

	Extra Extra `wire:",extra"`
}

func (v JSONOutputFormat) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *JSONOutputFormat) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Advice to the model on what a whole agent loop may spend.
type TaskBudget struct {
	_ struct{} `wire:"type,tag" is:"tokens"`

	// Models have higher minimums of their own.
	Total int `wire:"total" min:"1024"`

	Remaining *int  `wire:"remaining,optional,nullable" min:"0"`
	Extra     Extra `wire:",extra"`
}

func (v TaskBudget) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *TaskBudget) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type OutputConfig struct {
	Effort Effort            `wire:"effort,optional,nullable"`
	Format *JSONOutputFormat `wire:"format,optional,nullable"`

	// Needs the beta task-budgets-2026-03-13.
	TaskBudget *TaskBudget `wire:"task_budget,optional,nullable"`

	Extra Extra `wire:",extra"`
}

func (v OutputConfig) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *OutputConfig) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type Speed string

const (
	SpeedStandard Speed = "standard"
	SpeedFast     Speed = "fast"
)

type InputTokenCount struct {
	_     struct{} `wire:"type,tag" is:"input_tokens"`
	Value int      `wire:"value" min:"0"`
	Extra Extra    `wire:",extra"`
}

func (v InputTokenCount) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *InputTokenCount) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ToolUseCount struct {
	_     struct{} `wire:"type,tag" is:"tool_uses"`
	Value int      `wire:"value" min:"0"`
	Extra Extra    `wire:",extra"`
}

func (v ToolUseCount) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolUseCount) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// ClearTrigger is one of:
//   - [*InputTokenCount]
//   - [*ToolUseCount]
//   - [Raw]
type ClearTrigger interface {
	isClearTrigger()
}

func (*InputTokenCount) isClearTrigger() {}
func (*ToolUseCount) isClearTrigger()    {}
func (Raw) isClearTrigger()              {}

// Whether arguments go too: for all tools, or for the named ones.
//
// ClearToolInputs is one of:
//   - [Bool]
//   - [StringList]
//   - [Raw]
type ClearToolInputs interface {
	isClearToolInputs()
}

func (Bool) isClearToolInputs()       {}
func (StringList) isClearToolInputs() {}
func (Raw) isClearToolInputs()        {}

// Clears old tool results.
type ClearToolUses20250919Edit struct {
	_       struct{}     `wire:"type,tag" is:"clear_tool_uses_20250919"`
	Trigger ClearTrigger `wire:"trigger,optional"`

	// How many of the latest calls stay.
	Keep *ToolUseCount `wire:"keep,optional"`

	// Nothing is cleared unless this much can be.
	ClearAtLeast *InputTokenCount `wire:"clear_at_least,optional,nullable"`

	ExcludeTools    []string        `wire:"exclude_tools,optional,nullable"`
	ClearToolInputs ClearToolInputs `wire:"clear_tool_inputs,optional,nullable"`
	Extra           Extra           `wire:",extra"`
}

func (v ClearToolUses20250919Edit) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ClearToolUses20250919Edit) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ThinkingTurns struct {
	_     struct{} `wire:"type,tag" is:"thinking_turns"`
	Value int      `wire:"value" min:"1"`
	Extra Extra    `wire:",extra"`
}

func (v ThinkingTurns) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ThinkingTurns) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type AllThinkingTurns struct {
	_     struct{} `wire:"type,tag" is:"all"`
	Extra Extra    `wire:",extra"`
}

func (v AllThinkingTurns) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *AllThinkingTurns) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// KeptThinking is one of:
//   - [*ThinkingTurns]
//   - [*AllThinkingTurns]
//   - [String] Only "all".
//   - [Raw]
type KeptThinking interface {
	isKeptThinking()
}

func (*ThinkingTurns) isKeptThinking()    {}
func (*AllThinkingTurns) isKeptThinking() {}
func (String) isKeptThinking()            {}
func (Raw) isKeptThinking()               {}

// Clears the thinking of old turns.
type ClearThinking20251015Edit struct {
	_     struct{}     `wire:"type,tag" is:"clear_thinking_20251015"`
	Keep  KeptThinking `wire:"keep,optional" only:"all"`
	Extra Extra        `wire:",extra"`
}

func (v ClearThinking20251015Edit) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ClearThinking20251015Edit) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Summarises the history once it passes a size.
type Compact20260112Edit struct {
	_            struct{}         `wire:"type,tag" is:"compact_20260112"`
	Trigger      *InputTokenCount `wire:"trigger,optional,nullable"`
	Instructions string           `wire:"instructions,optional,nullable"`

	// Ends the answer after the summary, with the stop reason compaction.
	PauseAfterCompaction *bool `wire:"pause_after_compaction,optional"`

	Extra Extra `wire:",extra"`
}

func (v Compact20260112Edit) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *Compact20260112Edit) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// ContextEdit is one of:
//   - [*ClearToolUses20250919Edit]
//   - [*ClearThinking20251015Edit]
//   - [*Compact20260112Edit] Needs the beta compact-2026-01-12.
//   - [Raw]
type ContextEdit interface {
	isContextEdit()
}

func (*ClearToolUses20250919Edit) isContextEdit() {}
func (*ClearThinking20251015Edit) isContextEdit() {}
func (*Compact20260112Edit) isContextEdit()       {}
func (Raw) isContextEdit()                        {}

type ContextManagementConfig struct {
	Edits []ContextEdit `wire:"edits,optional"`
	Extra Extra         `wire:",extra"`
}

func (v ContextManagementConfig) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ContextManagementConfig) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Asks for a summary of the conversation in place of a reply.
type CompactionConfig struct {
	_            struct{} `wire:"type,tag" is:"summarize"`
	Instructions string   `wire:"instructions,optional,nullable" maxLength:"16384"`
	Extra        Extra    `wire:",extra"`
}

func (v CompactionConfig) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CompactionConfig) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type MCPServerToolConfiguration struct {
	Enabled      *bool    `wire:"enabled,optional,nullable"`
	AllowedTools []string `wire:"allowed_tools,optional,nullable"`
	Extra        Extra    `wire:",extra"`
}

func (v MCPServerToolConfiguration) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MCPServerToolConfiguration) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type MCPServer struct {
	_                  struct{} `wire:"type,tag" is:"url"`
	Name               string   `wire:"name"`
	URL                string   `wire:"url" format:"uri"`
	AuthorizationToken string   `wire:"authorization_token,optional,nullable"`

	// Later betas use an mcp_toolset for this.
	ToolConfiguration *MCPServerToolConfiguration `wire:"tool_configuration,optional,nullable"`

	Extra Extra `wire:",extra"`
}

func (v MCPServer) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MCPServer) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ResumptionEnabled struct {
	_ struct{} `wire:"type,tag" is:"enabled"`

	// From the stop details of the answer to carry on with.
	Token string `wire:"token,optional,nullable"`

	Extra Extra `wire:",extra"`
}

func (v ResumptionEnabled) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ResumptionEnabled) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ResumptionDisabled struct {
	_     struct{} `wire:"type,tag" is:"disabled"`
	Extra Extra    `wire:",extra"`
}

func (v ResumptionDisabled) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ResumptionDisabled) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// ResumptionParam is one of:
//   - [*ResumptionEnabled]
//   - [*ResumptionDisabled]
//   - [Raw]
type ResumptionParam interface {
	isResumptionParam()
}

func (*ResumptionEnabled) isResumptionParam()  {}
func (*ResumptionDisabled) isResumptionParam() {}
func (Raw) isResumptionParam()                 {}

type BillTo string

const (
	BillToSelf        BillTo = "self"
	BillToUserProfile BillTo = "user_profile"
)

type BillingPolicy struct {
	_      struct{} `wire:"type,tag" is:"billing_policy"`
	BillTo BillTo   `wire:"bill_to,optional"`
	Extra  Extra    `wire:",extra"`
}

func (v BillingPolicy) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *BillingPolicy) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type Metadata struct {
	// An opaque id for the end user: no name, address or number.
	UserID string `wire:"user_id,optional,nullable" maxLength:"512"`

	Extra Extra `wire:",extra"`
}

func (v Metadata) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *Metadata) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Whether priority capacity may be used.
type ServiceTierParam string

const (
	ServiceTierParamAuto         ServiceTierParam = "auto"
	ServiceTierParamStandardOnly ServiceTierParam = "standard_only"
)

type SkillType string

const (
	SkillTypeAnthropic SkillType = "anthropic"
	SkillTypeCustom    SkillType = "custom"
)

type SkillParam struct {
	Type    SkillType `wire:"type"`
	SkillID string    `wire:"skill_id" minLength:"1" maxLength:"64"`

	// A version, or latest.
	Version string `wire:"version,optional" minLength:"1" maxLength:"64"`

	Extra Extra `wire:",extra"`
}

func (v SkillParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *SkillParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ContainerConfig struct {
	ID     string       `wire:"id,optional,nullable"`
	Skills []SkillParam `wire:"skills,optional,nullable" maxItems:"20"`
	Extra  Extra        `wire:",extra"`
}

func (v ContainerConfig) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ContainerConfig) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// A container's id, or its id and the skills to load.
//
// ContainerParam is one of:
//   - [String]
//   - [*ContainerConfig]
//   - [Raw]
type ContainerParam interface {
	isContainerParam()
}

func (String) isContainerParam()           {}
func (*ContainerConfig) isContainerParam() {}
func (Raw) isContainerParam()              {}

// Asks why the cache missed.
type DiagnosticsParam struct {
	// The earlier answer whose request this one is compared with.
	PreviousMessageID string `wire:"previous_message_id,optional,nullable" maxLength:"256"`

	Extra Extra `wire:",extra"`
}

func (v DiagnosticsParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *DiagnosticsParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ThreadCreate struct {
	_     struct{} `wire:"type,tag" is:"create"`
	Extra Extra    `wire:",extra"`
}

func (v ThreadCreate) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ThreadCreate) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ThreadContinue struct {
	_ struct{} `wire:"type,tag" is:"continue"`

	// The thread's latest answer.
	PreviousMessageID string `wire:"previous_message_id"`

	Extra Extra `wire:",extra"`
}

func (v ThreadContinue) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ThreadContinue) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Has the server hold the conversation, so that later requests send only what is new.
//
// ThreadParam is one of:
//   - [*ThreadCreate]
//   - [*ThreadContinue]
//   - [Raw]
type ThreadParam interface {
	isThreadParam()
}

func (*ThreadCreate) isThreadParam()   {}
func (*ThreadContinue) isThreadParam() {}
func (Raw) isThreadParam()             {}

// A model to try, and the settings that differ for it.
type FallbackParam struct {
	Model        string         `wire:"model" format:"model"`
	MaxTokens    *int           `wire:"max_tokens,optional,nullable"`
	Thinking     ThinkingConfig `wire:"thinking,optional,nullable"`
	OutputConfig *OutputConfig  `wire:"output_config,optional,nullable"`
	Speed        Speed          `wire:"speed,optional,nullable"`
	Extra        Extra          `wire:",extra"`
}

func (v FallbackParam) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *FallbackParam) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The models to try in order, or Anthropic's own choice.
//
// Fallbacks is one of:
//   - [FallbackParamList]
//   - [String] Only "default". Needs the beta server-side-fallback-2026-07-01.
//   - [Raw]
type Fallbacks interface {
	isFallbacks()
}

func (FallbackParamList) isFallbacks() {}
func (String) isFallbacks()            {}
func (Raw) isFallbacks()               {}

type FallbackCreditMode string

const (
	FallbackCreditModeStrict     FallbackCreditMode = "strict"
	FallbackCreditModeBestEffort FallbackCreditMode = "best_effort"
)

type FallbackCreditConfig struct {
	Token string `wire:"token" minLength:"1" maxLength:"2048"`

	// Whether a token that cannot be redeemed fails the request.
	Mode FallbackCreditMode `wire:"mode,optional"`

	Extra Extra `wire:",extra"`
}

func (v FallbackCreditConfig) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *FallbackCreditConfig) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The token from a refusal's stop details.
//
// FallbackCreditToken is one of:
//   - [String]
//   - [*FallbackCreditConfig] Needs the beta fallback-credit-2026-07-01 or server-side-fallback-2026-07-01.
//   - [Raw]
type FallbackCreditToken interface {
	isFallbackCreditToken()
}

func (String) isFallbackCreditToken()                {}
func (*FallbackCreditConfig) isFallbackCreditToken() {}
func (Raw) isFallbackCreditToken()                   {}

// A request for the model's next message.
type MessageCreateParams struct {
	Model string `wire:"model" format:"model"`

	// The conversation so far, oldest first.
	Messages []MessageParam `wire:"messages" maxItems:"100000"`

	System       SystemPrompt   `wire:"system,optional"`
	Tools        []ToolUnion    `wire:"tools,optional"`
	ToolChoice   ToolChoice     `wire:"tool_choice,optional"`
	Thinking     ThinkingConfig `wire:"thinking,optional"`
	OutputConfig *OutputConfig  `wire:"output_config,optional"`

	// Marks the last block that can be cached.
	CacheControl CacheControl `wire:"cache_control,optional,nullable"`

	// On some models fast needs a beta.
	Speed Speed `wire:"speed,optional,nullable"`

	// Needs the beta context-management-2025-06-27 or compact-2026-01-12.
	ContextManagement *ContextManagementConfig `wire:"context_management,optional,nullable"`

	// Needs the beta compact-2026-09-04.
	Compaction *CompactionConfig `wire:"compaction,optional,nullable"`

	// Needs the beta mcp-client-2025-04-04.
	MCPServers []MCPServer `wire:"mcp_servers,optional" maxItems:"20"`

	// The older spelling of output_config.format. Needs a beta, probably
	// structured-outputs-2025-11-13.
	OutputFormat *JSONOutputFormat `wire:"output_format,optional,nullable"`

	// Needs the beta resumption-2026-10-08.
	Resumption ResumptionParam `wire:"resumption,optional,nullable"`

	// Needs a beta, probably user-profiles-billing-2026-10-01.
	BillingPolicy *BillingPolicy `wire:"billing_policy,optional,nullable"`

	// The most output for each model call, thinking included. 0 only warms the cache. May be left
	// out with context_profile.
	MaxTokens int `wire:"max_tokens" optionalWith:"context_profile" min:"0"`

	// The answer ends just before any of these.
	StopSequences []string `wire:"stop_sequences,optional"`

	Metadata    *Metadata        `wire:"metadata,optional"`
	ServiceTier ServiceTierParam `wire:"service_tier,optional"`

	// The region in which the model runs.
	InferenceGeo string `wire:"inference_geo,optional,nullable"`

	Container   ContainerParam    `wire:"container,optional,nullable"`
	Diagnostics *DiagnosticsParam `wire:"diagnostics,optional,nullable"`

	// How random the answer is. Refused from API version 2026-10-21.
	Temperature *float64 `wire:"temperature,optional" min:"0" max:"1"`

	// Samples only from the likeliest tokens that add up to this probability. Refused from API
	// version 2026-10-21.
	TopP *float64 `wire:"top_p,optional" min:"0" max:"1"`

	// Samples only from this many of the likeliest tokens. Refused from API version 2026-10-21.
	TopK *int `wire:"top_k,optional" min:"0"`

	// Needs the beta message-threads-2026-08-12.
	Thread ThreadParam `wire:"thread,optional,nullable"`

	// Needs the beta server-side-fallback-2026-06-01.
	Fallbacks Fallbacks `wire:"fallbacks,optional,nullable" maxItems:"3" only:"default"`

	// Needs the beta fallback-credit-2026-06-01 or server-side-fallback-2026-06-01.
	FallbackCreditToken FallbackCreditToken `wire:"fallback_credit_token,optional,nullable"`

	// How long the server works on the request before it gives up. Needs the beta
	// resumption-2026-10-08.
	ServerTimeoutMinutes int `wire:"server_timeout_minutes,optional,nullable" min:"15" max:"60"`

	// Checks that the server runs on the answer's tool calls. Claude Code sends them in auto mode.
	// Their form is not documented. Needs the beta dangerous-tool-use-2026-09-03.
	Safeguards []any `wire:"safeguards,optional" kind:"object"`

	// The profile that stands in for a system prompt: name or name@version. debug-verbose, alone or
	// after a comma, adds context_trace to the answer. Only zerolayer's gateway has this.
	ContextProfile string `wire:"context_profile,optional"`

	// Values for the profile's params. Only zerolayer's gateway has this.
	ContextParams map[string]ContextParamValue `wire:"context_params,optional"`

	// The most tokens for input, tool traffic and output together, over the gateway's whole loop.
	// Only zerolayer's gateway has this.
	TokenBudget int `wire:"token_budget,optional" min:"1"`

	Extra Extra `wire:",extra"`
}

func (v MessageCreateParams) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MessageCreateParams) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Characters of a plain-text document.
type CitationCharLocation struct {
	_         struct{} `wire:"type,tag" is:"char_location"`
	CitedText string   `wire:"cited_text"`

	// Counts the request's documents from 0, across all messages.
	DocumentIndex int `wire:"document_index"`

	DocumentTitle  string `wire:"document_title,nullable"`
	StartCharIndex int    `wire:"start_char_index"`

	// Exclusive.
	EndCharIndex int `wire:"end_char_index"`

	FileID string `wire:"file_id,nullable"`
	Extra  Extra  `wire:",extra"`
}

func (v CitationCharLocation) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CitationCharLocation) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Pages of a PDF.
type CitationPageLocation struct {
	_         struct{} `wire:"type,tag" is:"page_location"`
	CitedText string   `wire:"cited_text"`

	// Counts the request's documents from 0, across all messages.
	DocumentIndex int `wire:"document_index"`

	DocumentTitle   string `wire:"document_title,nullable"`
	StartPageNumber int    `wire:"start_page_number"`

	// Exclusive.
	EndPageNumber int `wire:"end_page_number"`

	FileID string `wire:"file_id,nullable"`
	Extra  Extra  `wire:",extra"`
}

func (v CitationPageLocation) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CitationPageLocation) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Blocks of a document that was sent as blocks.
type CitationContentBlockLocation struct {
	_         struct{} `wire:"type,tag" is:"content_block_location"`
	CitedText string   `wire:"cited_text"`

	// Counts the request's documents from 0, across all messages.
	DocumentIndex int `wire:"document_index"`

	DocumentTitle   string `wire:"document_title,nullable"`
	StartBlockIndex int    `wire:"start_block_index"`

	// Exclusive.
	EndBlockIndex int `wire:"end_block_index"`

	FileID string `wire:"file_id,nullable"`
	Extra  Extra  `wire:",extra"`
}

func (v CitationContentBlockLocation) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CitationContentBlockLocation) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// A citation in an answer. Its kind follows the kind of source.
//
// TextCitation is one of:
//   - [*CitationCharLocation]
//   - [*CitationPageLocation]
//   - [*CitationContentBlockLocation]
//   - [*CitationWebSearchResultLocation]
//   - [*CitationSearchResultLocation]
//   - [Raw]
type TextCitation interface {
	isTextCitation()
}

func (*CitationCharLocation) isTextCitation()            {}
func (*CitationPageLocation) isTextCitation()            {}
func (*CitationContentBlockLocation) isTextCitation()    {}
func (*CitationWebSearchResultLocation) isTextCitation() {}
func (*CitationSearchResultLocation) isTextCitation()    {}
func (Raw) isTextCitation()                              {}

type TextBlock struct {
	_    struct{} `wire:"type,tag" is:"text"`
	Text string   `wire:"text"`

	// What supports this text, when citations are on.
	Citations []TextCitation `wire:"citations,optional,nullable"`

	Extra Extra `wire:",extra"`
}

func (v TextBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *TextBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The model's reasoning before it answers.
type ThinkingBlock struct {
	_ struct{} `wire:"type,tag" is:"thinking"`

	// Empty when display is omitted.
	Thinking string `wire:"thinking"`

	// Opaque. It proves that the block is the model's own.
	Signature string `wire:"signature"`

	Extra Extra `wire:",extra"`
}

func (v ThinkingBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ThinkingBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Thinking that only the API can read.
type RedactedThinkingBlock struct {
	_     struct{} `wire:"type,tag" is:"redacted_thinking"`
	Data  string   `wire:"data"`
	Extra Extra    `wire:",extra"`
}

func (v RedactedThinkingBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *RedactedThinkingBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The model asks the caller to run a tool.
type ToolUseBlock struct {
	_    struct{} `wire:"type,tag" is:"tool_use"`
	ID   string   `wire:"id"`
	Name string   `wire:"name"`

	// The arguments.
	Input json.RawMessage `wire:"input"`

	Caller ToolCaller `wire:"caller,optional"`

	// The toolset that name belongs to, if any.
	ToolsetName string `wire:"toolset_name,optional,nullable"`

	Extra Extra `wire:",extra"`
}

func (v ToolUseBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolUseBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The model uses a tool that Anthropic runs.
type ServerToolUseBlock struct {
	_      struct{}        `wire:"type,tag" is:"server_tool_use"`
	ID     string          `wire:"id"`
	Name   ServerToolName  `wire:"name"`
	Input  json.RawMessage `wire:"input"`
	Caller ToolCaller      `wire:"caller,optional"`
	Extra  Extra           `wire:",extra"`
}

func (v ServerToolUseBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ServerToolUseBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type WebSearchResultBlock struct {
	_     struct{} `wire:"type,tag" is:"web_search_result"`
	URL   string   `wire:"url"`
	Title string   `wire:"title"`

	// Opaque. Later turns need it to cite the page.
	EncryptedContent string `wire:"encrypted_content"`

	PageAge string `wire:"page_age,nullable"`
	Extra   Extra  `wire:",extra"`
}

func (v WebSearchResultBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *WebSearchResultBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// WebSearchContent is one of:
//   - [WebSearchResultBlockList]
//   - [*WebSearchError]
//   - [Raw]
type WebSearchContent interface {
	isWebSearchContent()
}

func (WebSearchResultBlockList) isWebSearchContent() {}
func (*WebSearchError) isWebSearchContent()          {}
func (Raw) isWebSearchContent()                      {}

type WebSearchToolResultBlock struct {
	_         struct{}         `wire:"type,tag" is:"web_search_tool_result"`
	ToolUseID string           `wire:"tool_use_id"`
	Content   WebSearchContent `wire:"content"`
	Caller    ToolCaller       `wire:"caller,optional"`
	Extra     Extra            `wire:",extra"`
}

func (v WebSearchToolResultBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *WebSearchToolResultBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// FetchedSource is one of:
//   - [*PlainTextSource]
//   - [*Base64PDFSource]
//   - [Raw]
type FetchedSource interface {
	isFetchedSource()
}

func (*PlainTextSource) isFetchedSource() {}
func (*Base64PDFSource) isFetchedSource() {}
func (Raw) isFetchedSource()              {}

type CitationsConfig struct {
	Enabled bool  `wire:"enabled"`
	Extra   Extra `wire:",extra"`
}

func (v CitationsConfig) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CitationsConfig) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// A fetched page or PDF.
type DocumentBlock struct {
	_         struct{}         `wire:"type,tag" is:"document"`
	Source    FetchedSource    `wire:"source"`
	Title     string           `wire:"title,nullable"`
	Citations *CitationsConfig `wire:"citations,nullable"`
	Extra     Extra            `wire:",extra"`
}

func (v DocumentBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *DocumentBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type WebFetchResult struct {
	_           struct{}      `wire:"type,tag" is:"web_fetch_result"`
	URL         string        `wire:"url"`
	Content     DocumentBlock `wire:"content"`
	RetrievedAt string        `wire:"retrieved_at,nullable"`
	Extra       Extra         `wire:",extra"`
}

func (v WebFetchResult) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *WebFetchResult) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// WebFetchContent is one of:
//   - [*WebFetchResult]
//   - [*WebFetchError]
//   - [Raw]
type WebFetchContent interface {
	isWebFetchContent()
}

func (*WebFetchResult) isWebFetchContent() {}
func (*WebFetchError) isWebFetchContent()  {}
func (Raw) isWebFetchContent()             {}

type WebFetchToolResultBlock struct {
	_         struct{}        `wire:"type,tag" is:"web_fetch_tool_result"`
	ToolUseID string          `wire:"tool_use_id"`
	Content   WebFetchContent `wire:"content"`
	Caller    ToolCaller      `wire:"caller,optional"`
	Extra     Extra           `wire:",extra"`
}

func (v WebFetchToolResultBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *WebFetchToolResultBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type CodeExecutionToolResultBlock struct {
	_         struct{}             `wire:"type,tag" is:"code_execution_tool_result"`
	ToolUseID string               `wire:"tool_use_id"`
	Content   CodeExecutionContent `wire:"content"`
	Extra     Extra                `wire:",extra"`
}

func (v CodeExecutionToolResultBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CodeExecutionToolResultBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type BashCodeExecutionToolResultBlock struct {
	_         struct{}                 `wire:"type,tag" is:"bash_code_execution_tool_result"`
	ToolUseID string                   `wire:"tool_use_id"`
	Content   BashCodeExecutionContent `wire:"content"`
	Extra     Extra                    `wire:",extra"`
}

func (v BashCodeExecutionToolResultBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *BashCodeExecutionToolResultBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// A file, or some of its lines.
type EditorViewResult struct {
	_          struct{}       `wire:"type,tag" is:"text_editor_code_execution_view_result"`
	Content    string         `wire:"content"`
	FileType   EditorFileType `wire:"file_type"`
	StartLine  int            `wire:"start_line,nullable"`
	NumLines   int            `wire:"num_lines,nullable"`
	TotalLines int            `wire:"total_lines,nullable"`
	Extra      Extra          `wire:",extra"`
}

func (v EditorViewResult) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *EditorViewResult) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The edit, as one hunk of a diff.
type EditorReplaceResult struct {
	_        struct{} `wire:"type,tag" is:"text_editor_code_execution_str_replace_result"`
	Lines    []string `wire:"lines,nullable"`
	OldStart int      `wire:"old_start,nullable"`
	OldLines int      `wire:"old_lines,nullable"`
	NewStart int      `wire:"new_start,nullable"`
	NewLines int      `wire:"new_lines,nullable"`
	Extra    Extra    `wire:",extra"`
}

func (v EditorReplaceResult) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *EditorReplaceResult) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type EditorError struct {
	_            struct{}        `wire:"type,tag" is:"text_editor_code_execution_tool_result_error"`
	ErrorCode    EditorErrorCode `wire:"error_code"`
	ErrorMessage string          `wire:"error_message,nullable"`
	Extra        Extra           `wire:",extra"`
}

func (v EditorError) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *EditorError) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// EditorContent is one of:
//   - [*EditorViewResult]
//   - [*EditorCreateResult]
//   - [*EditorReplaceResult]
//   - [*EditorError]
//   - [Raw]
type EditorContent interface {
	isEditorContent()
}

func (*EditorViewResult) isEditorContent()    {}
func (*EditorCreateResult) isEditorContent()  {}
func (*EditorReplaceResult) isEditorContent() {}
func (*EditorError) isEditorContent()         {}
func (Raw) isEditorContent()                  {}

type TextEditorCodeExecutionToolResultBlock struct {
	_         struct{}      `wire:"type,tag" is:"text_editor_code_execution_tool_result"`
	ToolUseID string        `wire:"tool_use_id"`
	Content   EditorContent `wire:"content"`
	Extra     Extra         `wire:",extra"`
}

func (v TextEditorCodeExecutionToolResultBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *TextEditorCodeExecutionToolResultBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ToolReferenceBlock struct {
	_        struct{} `wire:"type,tag" is:"tool_reference"`
	ToolName string   `wire:"tool_name"`
	Extra    Extra    `wire:",extra"`
}

func (v ToolReferenceBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolReferenceBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ToolSearchResult struct {
	_              struct{}             `wire:"type,tag" is:"tool_search_tool_search_result"`
	ToolReferences []ToolReferenceBlock `wire:"tool_references"`
	Extra          Extra                `wire:",extra"`
}

func (v ToolSearchResult) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolSearchResult) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ToolSearchError struct {
	_            struct{}            `wire:"type,tag" is:"tool_search_tool_result_error"`
	ErrorCode    ToolSearchErrorCode `wire:"error_code"`
	ErrorMessage string              `wire:"error_message,nullable"`
	Extra        Extra               `wire:",extra"`
}

func (v ToolSearchError) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolSearchError) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// ToolSearchContent is one of:
//   - [*ToolSearchResult]
//   - [*ToolSearchError]
//   - [Raw]
type ToolSearchContent interface {
	isToolSearchContent()
}

func (*ToolSearchResult) isToolSearchContent() {}
func (*ToolSearchError) isToolSearchContent()  {}
func (Raw) isToolSearchContent()               {}

type ToolSearchToolResultBlock struct {
	_         struct{}          `wire:"type,tag" is:"tool_search_tool_result"`
	ToolUseID string            `wire:"tool_use_id"`
	Content   ToolSearchContent `wire:"content"`
	Extra     Extra             `wire:",extra"`
}

func (v ToolSearchToolResultBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolSearchToolResultBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ContainerUploadBlock struct {
	_      struct{} `wire:"type,tag" is:"container_upload"`
	FileID string   `wire:"file_id"`
	Extra  Extra    `wire:",extra"`
}

func (v ContainerUploadBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ContainerUploadBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type AdvisorResult struct {
	_          struct{} `wire:"type,tag" is:"advisor_result"`
	Text       string   `wire:"text"`
	StopReason string   `wire:"stop_reason,nullable"`
	Extra      Extra    `wire:",extra"`
}

func (v AdvisorResult) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *AdvisorResult) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Advice that only the API can read.
type AdvisorRedactedResult struct {
	_                struct{} `wire:"type,tag" is:"advisor_redacted_result"`
	EncryptedContent string   `wire:"encrypted_content"`
	StopReason       string   `wire:"stop_reason,nullable"`
	Extra            Extra    `wire:",extra"`
}

func (v AdvisorRedactedResult) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *AdvisorRedactedResult) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// AdvisorContent is one of:
//   - [*AdvisorResult]
//   - [*AdvisorRedactedResult]
//   - [*AdvisorError]
//   - [Raw]
type AdvisorContent interface {
	isAdvisorContent()
}

func (*AdvisorResult) isAdvisorContent()         {}
func (*AdvisorRedactedResult) isAdvisorContent() {}
func (*AdvisorError) isAdvisorContent()          {}
func (Raw) isAdvisorContent()                    {}

type AdvisorToolResultBlock struct {
	_         struct{}       `wire:"type,tag" is:"advisor_tool_result"`
	ToolUseID string         `wire:"tool_use_id"`
	Content   AdvisorContent `wire:"content"`
	Extra     Extra          `wire:",extra"`
}

func (v AdvisorToolResultBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *AdvisorToolResultBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The model uses a tool of an MCP server.
type MCPToolUseBlock struct {
	_          struct{}        `wire:"type,tag" is:"mcp_tool_use"`
	ID         string          `wire:"id"`
	Name       string          `wire:"name"`
	ServerName string          `wire:"server_name"`
	Input      json.RawMessage `wire:"input"`
	Extra      Extra           `wire:",extra"`
}

func (v MCPToolUseBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MCPToolUseBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type MCPImageBlock struct {
	_      struct{}          `wire:"type,tag" is:"image"`
	Source Base64ImageSource `wire:"source"`
	Extra  Extra             `wire:",extra"`
}

func (v MCPImageBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MCPImageBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// MCPContentBlock is one of:
//   - [*TextBlock]
//   - [*MCPImageBlock] Needs the beta mcp-client-2026-11-21.
//   - [Raw]
type MCPContentBlock interface {
	isMCPContentBlock()
}

func (*TextBlock) isMCPContentBlock()     {}
func (*MCPImageBlock) isMCPContentBlock() {}
func (Raw) isMCPContentBlock()            {}

// MCPContent is one of:
//   - [String]
//   - [MCPContentBlockList]
//   - [Raw]
type MCPContent interface {
	isMCPContent()
}

func (String) isMCPContent()              {}
func (MCPContentBlockList) isMCPContent() {}
func (Raw) isMCPContent()                 {}

type MCPToolResultBlock struct {
	_         struct{}   `wire:"type,tag" is:"mcp_tool_result"`
	ToolUseID string     `wire:"tool_use_id"`
	Content   MCPContent `wire:"content"`
	IsError   bool       `wire:"is_error"`
	Extra     Extra      `wire:",extra"`
}

func (v MCPToolResultBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MCPToolResultBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type MCPTool struct {
	Name        string          `wire:"name"`
	Description string          `wire:"description,optional"`
	InputSchema json.RawMessage `wire:"input_schema"`
	Extra       Extra           `wire:",extra"`
}

func (v MCPTool) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MCPTool) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The tools that a server offered.
type MCPToolListingBlock struct {
	_             struct{}  `wire:"type,tag" is:"mcp_tool_listing"`
	MCPServerName string    `wire:"mcp_server_name"`
	Tools         []MCPTool `wire:"tools"`
	Extra         Extra     `wire:",extra"`
}

func (v MCPToolListingBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MCPToolListingBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ToolAdditionBlock struct {
	_     struct{}  `wire:"type,tag" is:"tool_addition"`
	Tool  AddedTool `wire:"tool"`
	Extra Extra     `wire:",extra"`
}

func (v ToolAdditionBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolAdditionBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ToolRemovalBlock struct {
	_     struct{}    `wire:"type,tag" is:"tool_removal"`
	Tool  RemovedTool `wire:"tool"`
	Extra Extra       `wire:",extra"`
}

func (v ToolRemovalBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolRemovalBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// ToolChange is one of:
//   - [*ToolAdditionBlock]
//   - [*ToolRemovalBlock]
//   - [Raw]
type ToolChange interface {
	isToolChange()
}

func (*ToolAdditionBlock) isToolChange() {}
func (*ToolRemovalBlock) isToolChange()  {}
func (Raw) isToolChange()                {}

// A summary that stands for everything before it.
type CompactionBlock struct {
	_ struct{} `wire:"type,tag" is:"compaction"`

	// Null when no summary could be made.
	Content string `wire:"content,nullable"`

	EncryptedContent string `wire:"encrypted_content,nullable"`
	Signature        string `wire:"signature,optional,nullable"`

	// The net effect of the tool changes that were summarised.
	ToolChanges []ToolChange `wire:"tool_changes,optional,nullable"`

	Extra Extra `wire:",extra"`
}

func (v CompactionBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CompactionBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type RefusalCategory string

const (
	RefusalCategoryCyber               RefusalCategory = "cyber"
	RefusalCategoryBio                 RefusalCategory = "bio"
	RefusalCategoryFrontierLlm         RefusalCategory = "frontier_llm"
	RefusalCategoryReasoningExtraction RefusalCategory = "reasoning_extraction"
	RefusalCategoryGeneralHarms        RefusalCategory = "general_harms"
	RefusalCategoryCryptanalysis       RefusalCategory = "cryptanalysis"
)

type FallbackTrigger struct {
	_        struct{}        `wire:"type,tag" is:"refusal"`
	Category RefusalCategory `wire:"category,nullable"`
	Extra    Extra           `wire:",extra"`
}

func (v FallbackTrigger) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *FallbackTrigger) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The point at which another model took over.
type FallbackBlock struct {
	_       struct{}        `wire:"type,tag" is:"fallback"`
	From    FallbackModel   `wire:"from"`
	To      FallbackModel   `wire:"to"`
	Trigger FallbackTrigger `wire:"trigger"`
	Extra   Extra           `wire:",extra"`
}

func (v FallbackBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *FallbackBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// A block in an answer. The API may add kinds, so give a switch a default.
//
// ContentBlock is one of:
//   - [*TextBlock]
//   - [*ThinkingBlock]
//   - [*RedactedThinkingBlock]
//   - [*ToolUseBlock]
//   - [*ServerToolUseBlock]
//   - [*WebSearchToolResultBlock]
//   - [*WebFetchToolResultBlock]
//   - [*CodeExecutionToolResultBlock]
//   - [*BashCodeExecutionToolResultBlock]
//   - [*TextEditorCodeExecutionToolResultBlock]
//   - [*ToolSearchToolResultBlock]
//   - [*ContainerUploadBlock]
//   - [*AdvisorToolResultBlock] Needs the beta advisor-tool-2026-03-01.
//   - [*MCPToolUseBlock]
//   - [*MCPToolResultBlock]
//   - [*MCPToolListingBlock] Needs the beta mcp-client-2026-09-15.
//   - [*CompactionBlock] Needs the beta compact-2026-01-12.
//   - [*FallbackBlock] Needs the beta server-side-fallback-2026-06-01.
//   - [Raw]
type ContentBlock interface {
	isContentBlock()
}

func (*TextBlock) isContentBlock()                              {}
func (*ThinkingBlock) isContentBlock()                          {}
func (*RedactedThinkingBlock) isContentBlock()                  {}
func (*ToolUseBlock) isContentBlock()                           {}
func (*ServerToolUseBlock) isContentBlock()                     {}
func (*WebSearchToolResultBlock) isContentBlock()               {}
func (*WebFetchToolResultBlock) isContentBlock()                {}
func (*CodeExecutionToolResultBlock) isContentBlock()           {}
func (*BashCodeExecutionToolResultBlock) isContentBlock()       {}
func (*TextEditorCodeExecutionToolResultBlock) isContentBlock() {}
func (*ToolSearchToolResultBlock) isContentBlock()              {}
func (*ContainerUploadBlock) isContentBlock()                   {}
func (*AdvisorToolResultBlock) isContentBlock()                 {}
func (*MCPToolUseBlock) isContentBlock()                        {}
func (*MCPToolResultBlock) isContentBlock()                     {}
func (*MCPToolListingBlock) isContentBlock()                    {}
func (*CompactionBlock) isContentBlock()                        {}
func (*FallbackBlock) isContentBlock()                          {}
func (Raw) isContentBlock()                                     {}

// After pause_turn, send the turn back to continue. After refusal or schema_enforcement_failed,
// discard it.
type StopReason string

const (
	StopReasonEndTurn                    StopReason = "end_turn"
	StopReasonMaxTokens                  StopReason = "max_tokens"
	StopReasonStopSequence               StopReason = "stop_sequence"
	StopReasonToolUse                    StopReason = "tool_use"
	StopReasonPauseTurn                  StopReason = "pause_turn"
	StopReasonRefusal                    StopReason = "refusal"
	StopReasonModelContextWindowExceeded StopReason = "model_context_window_exceeded"
	StopReasonSchemaEnforcementFailed    StopReason = "schema_enforcement_failed"

	// Needs the beta compact-2026-01-12.
	StopReasonCompaction StopReason = "compaction"

	// Needs the beta resumption-2026-10-08.
	StopReasonServerTimeout StopReason = "server_timeout"

	StopReasonContextExhausted StopReason = "context_exhausted"
)

type ResumptionAvailableOnOtherModel struct {
	_     struct{} `wire:"type,tag" is:"available_on_other_model"`
	Token string   `wire:"token"`
	Extra Extra    `wire:",extra"`
}

func (v ResumptionAvailableOnOtherModel) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ResumptionAvailableOnOtherModel) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ResumptionUnavailable struct {
	_     struct{} `wire:"type,tag" is:"unavailable"`
	Extra Extra    `wire:",extra"`
}

func (v ResumptionUnavailable) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ResumptionUnavailable) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// RefusalResumption is one of:
//   - [*ResumptionAvailableOnOtherModel]
//   - [*ResumptionUnavailable]
//   - [Raw]
type RefusalResumption interface {
	isRefusalResumption()
}

func (*ResumptionAvailableOnOtherModel) isRefusalResumption() {}
func (*ResumptionUnavailable) isRefusalResumption()           {}
func (Raw) isRefusalResumption()                              {}

type RefusalStopDetails struct {
	_           struct{}        `wire:"type,tag" is:"refusal"`
	Category    RefusalCategory `wire:"category,nullable"`
	Explanation string          `wire:"explanation,nullable"`

	// Needs the beta server-side-fallback-2026-06-01.
	RecommendedModel string `wire:"recommended_model,optional,nullable"`

	// Send it with a retry on another model, to be credited for the cache. Needs the beta
	// fallback-credit-2026-06-01.
	FallbackCreditToken string `wire:"fallback_credit_token,optional,nullable"`

	// Needs the beta fallback-credit-2026-06-01.
	FallbackHasPrefillClaim bool `wire:"fallback_has_prefill_claim,optional,nullable"`

	// Needs the beta resumption-2026-10-08.
	Resumption RefusalResumption `wire:"resumption,optional,nullable"`

	Extra Extra `wire:",extra"`
}

func (v RefusalStopDetails) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *RefusalStopDetails) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ResumptionAvailable struct {
	_     struct{} `wire:"type,tag" is:"available"`
	Token string   `wire:"token"`
	Extra Extra    `wire:",extra"`
}

func (v ResumptionAvailable) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ResumptionAvailable) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Resumption is one of:
//   - [*ResumptionAvailable]
//   - [*ResumptionUnavailable]
//   - [Raw]
type Resumption interface {
	isResumption()
}

func (*ResumptionAvailable) isResumption()   {}
func (*ResumptionUnavailable) isResumption() {}
func (Raw) isResumption()                    {}

type PauseStopDetails struct {
	_          struct{}   `wire:"type,tag" is:"pause_turn"`
	Resumption Resumption `wire:"resumption"`
	Extra      Extra      `wire:",extra"`
}

func (v PauseStopDetails) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *PauseStopDetails) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type MaxTokensStopDetails struct {
	_          struct{}   `wire:"type,tag" is:"max_tokens"`
	Resumption Resumption `wire:"resumption"`
	Extra      Extra      `wire:",extra"`
}

func (v MaxTokensStopDetails) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MaxTokensStopDetails) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ServerTimeoutStopDetails struct {
	_          struct{}   `wire:"type,tag" is:"server_timeout"`
	Resumption Resumption `wire:"resumption"`
	Extra      Extra      `wire:",extra"`
}

func (v ServerTimeoutStopDetails) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ServerTimeoutStopDetails) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type EndTurnStopDetails struct {
	_     struct{} `wire:"type,tag" is:"end_turn"`
	Extra Extra    `wire:",extra"`
}

func (v EndTurnStopDetails) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *EndTurnStopDetails) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ToolUseStopDetails struct {
	_     struct{} `wire:"type,tag" is:"tool_use"`
	Extra Extra    `wire:",extra"`
}

func (v ToolUseStopDetails) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolUseStopDetails) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type StopSequenceStopDetails struct {
	_     struct{} `wire:"type,tag" is:"stop_sequence"`
	Extra Extra    `wire:",extra"`
}

func (v StopSequenceStopDetails) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *StopSequenceStopDetails) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type CompactionStopDetails struct {
	_     struct{} `wire:"type,tag" is:"compaction"`
	Extra Extra    `wire:",extra"`
}

func (v CompactionStopDetails) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CompactionStopDetails) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ContextWindowStopDetails struct {
	_     struct{} `wire:"type,tag" is:"model_context_window_exceeded"`
	Extra Extra    `wire:",extra"`
}

func (v ContextWindowStopDetails) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ContextWindowStopDetails) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type SchemaEnforcementStopDetails struct {
	_     struct{} `wire:"type,tag" is:"schema_enforcement_failed"`
	Extra Extra    `wire:",extra"`
}

func (v SchemaEnforcementStopDetails) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *SchemaEnforcementStopDetails) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// More on the stop reason of the same name.
//
// StopDetails is one of:
//   - [*RefusalStopDetails]
//   - [*PauseStopDetails] Needs the beta resumption-2026-10-08.
//   - [*MaxTokensStopDetails] Needs the beta resumption-2026-10-08.
//   - [*ServerTimeoutStopDetails] Needs the beta resumption-2026-10-08.
//   - [*EndTurnStopDetails] Needs the beta resumption-2026-10-08.
//   - [*ToolUseStopDetails] Needs the beta resumption-2026-10-08.
//   - [*StopSequenceStopDetails] Needs the beta resumption-2026-10-08.
//   - [*CompactionStopDetails] Needs the beta resumption-2026-10-08.
//   - [*ContextWindowStopDetails] Needs the beta resumption-2026-10-08.
//   - [*SchemaEnforcementStopDetails] Needs the beta resumption-2026-10-08.
//   - [Raw]
type StopDetails interface {
	isStopDetails()
}

func (*RefusalStopDetails) isStopDetails()           {}
func (*PauseStopDetails) isStopDetails()             {}
func (*MaxTokensStopDetails) isStopDetails()         {}
func (*ServerTimeoutStopDetails) isStopDetails()     {}
func (*EndTurnStopDetails) isStopDetails()           {}
func (*ToolUseStopDetails) isStopDetails()           {}
func (*StopSequenceStopDetails) isStopDetails()      {}
func (*CompactionStopDetails) isStopDetails()        {}
func (*ContextWindowStopDetails) isStopDetails()     {}
func (*SchemaEnforcementStopDetails) isStopDetails() {}
func (Raw) isStopDetails()                           {}

// Cache writes, by lifetime.
type CacheCreation struct {
	Ephemeral5mInputTokens int   `wire:"ephemeral_5m_input_tokens"`
	Ephemeral1hInputTokens int   `wire:"ephemeral_1h_input_tokens"`
	Extra                  Extra `wire:",extra"`
}

func (v CacheCreation) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CacheCreation) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type OutputTokensDetails struct {
	ThinkingTokens int   `wire:"thinking_tokens"`
	Extra          Extra `wire:",extra"`
}

func (v OutputTokensDetails) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *OutputTokensDetails) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ServerToolUsage struct {
	WebSearchRequests int   `wire:"web_search_requests"`
	WebFetchRequests  int   `wire:"web_fetch_requests"`
	Extra             Extra `wire:",extra"`
}

func (v ServerToolUsage) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ServerToolUsage) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ServiceTier string

const (
	ServiceTierStandard ServiceTier = "standard"
	ServiceTierPriority ServiceTier = "priority"
	ServiceTierBatch    ServiceTier = "batch"
)

type MessageIterationUsage struct {
	_                        struct{}       `wire:"type,tag" is:"message"`
	Model                    string         `wire:"model,nullable"`
	InputTokens              int            `wire:"input_tokens"`
	CacheCreationInputTokens int            `wire:"cache_creation_input_tokens"`
	CacheReadInputTokens     int            `wire:"cache_read_input_tokens"`
	CacheCreation            *CacheCreation `wire:"cache_creation,nullable"`
	OutputTokens             int            `wire:"output_tokens"`
	Extra                    Extra          `wire:",extra"`
}

func (v MessageIterationUsage) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MessageIterationUsage) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type CompactionIterationUsage struct {
	_                        struct{}       `wire:"type,tag" is:"compaction"`
	InputTokens              int            `wire:"input_tokens"`
	CacheCreationInputTokens int            `wire:"cache_creation_input_tokens"`
	CacheReadInputTokens     int            `wire:"cache_read_input_tokens"`
	CacheCreation            *CacheCreation `wire:"cache_creation,nullable"`
	OutputTokens             int            `wire:"output_tokens"`
	Extra                    Extra          `wire:",extra"`
}

func (v CompactionIterationUsage) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CompactionIterationUsage) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type AdvisorIterationUsage struct {
	_                        struct{}       `wire:"type,tag" is:"advisor_message"`
	Model                    string         `wire:"model"`
	InputTokens              int            `wire:"input_tokens"`
	CacheCreationInputTokens int            `wire:"cache_creation_input_tokens"`
	CacheReadInputTokens     int            `wire:"cache_read_input_tokens"`
	CacheCreation            *CacheCreation `wire:"cache_creation,nullable"`
	OutputTokens             int            `wire:"output_tokens"`
	Extra                    Extra          `wire:",extra"`
}

func (v AdvisorIterationUsage) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *AdvisorIterationUsage) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type FallbackIterationUsage struct {
	_                        struct{}       `wire:"type,tag" is:"fallback_message"`
	Model                    string         `wire:"model"`
	InputTokens              int            `wire:"input_tokens"`
	CacheCreationInputTokens int            `wire:"cache_creation_input_tokens"`
	CacheReadInputTokens     int            `wire:"cache_read_input_tokens"`
	CacheCreation            *CacheCreation `wire:"cache_creation,nullable"`
	OutputTokens             int            `wire:"output_tokens"`
	Extra                    Extra          `wire:",extra"`
}

func (v FallbackIterationUsage) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *FallbackIterationUsage) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// IterationUsage is one of:
//   - [*MessageIterationUsage]
//   - [*CompactionIterationUsage]
//   - [*AdvisorIterationUsage]
//   - [*FallbackIterationUsage]
//   - [Raw]
type IterationUsage interface {
	isIterationUsage()
}

func (*MessageIterationUsage) isIterationUsage()    {}
func (*CompactionIterationUsage) isIterationUsage() {}
func (*AdvisorIterationUsage) isIterationUsage()    {}
func (*FallbackIterationUsage) isIterationUsage()   {}
func (Raw) isIterationUsage()                       {}

type FallbackCreditRedeemed struct {
	_     struct{} `wire:"type,tag" is:"redeemed"`
	Extra Extra    `wire:",extra"`
}

func (v FallbackCreditRedeemed) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *FallbackCreditRedeemed) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type NoCreditReason string

const (
	NoCreditReasonBodyMismatch           NoCreditReason = "body_mismatch"
	NoCreditReasonContinuationExcluded   NoCreditReason = "continuation_excluded"
	NoCreditReasonContinuationOnly       NoCreditReason = "continuation_only"
	NoCreditReasonExpired                NoCreditReason = "expired"
	NoCreditReasonInvalidTargetModel     NoCreditReason = "invalid_target_model"
	NoCreditReasonNotEnabled             NoCreditReason = "not_enabled"
	NoCreditReasonRepriceUnavailable     NoCreditReason = "reprice_unavailable"
	NoCreditReasonTemporarilyUnavailable NoCreditReason = "temporarily_unavailable"
	NoCreditReasonVariantFieldsPresent   NoCreditReason = "variant_fields_present"
	NoCreditReasonWrongOrganization      NoCreditReason = "wrong_organization"
	NoCreditReasonWrongPlatform          NoCreditReason = "wrong_platform"
	NoCreditReasonWrongWorkspace         NoCreditReason = "wrong_workspace"
)

type FallbackCreditNotApplied struct {
	_      struct{}       `wire:"type,tag" is:"not_applied"`
	Reason NoCreditReason `wire:"reason"`

	// The request fields that stood in the way.
	RemoveToRedeem []string `wire:"remove_to_redeem,optional,nullable"`

	Extra Extra `wire:",extra"`
}

func (v FallbackCreditNotApplied) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *FallbackCreditNotApplied) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// FallbackCreditStatus is one of:
//   - [*FallbackCreditRedeemed]
//   - [*FallbackCreditNotApplied]
//   - [Raw]
type FallbackCreditStatus interface {
	isFallbackCreditStatus()
}

func (*FallbackCreditRedeemed) isFallbackCreditStatus()   {}
func (*FallbackCreditNotApplied) isFallbackCreditStatus() {}
func (Raw) isFallbackCreditStatus()                       {}

type FallbackCreditUsage struct {
	Status FallbackCreditStatus `wire:"status"`
	Extra  Extra                `wire:",extra"`
}

func (v FallbackCreditUsage) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *FallbackCreditUsage) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The whole input is the sum of the uncached, cache-write and cache-read counts.
type Usage struct {
	// Input that was neither read from the cache nor written to it.
	InputTokens int `wire:"input_tokens"`

	CacheCreationInputTokens int            `wire:"cache_creation_input_tokens,nullable"`
	CacheReadInputTokens     int            `wire:"cache_read_input_tokens,nullable"`
	CacheCreation            *CacheCreation `wire:"cache_creation,nullable"`

	// Thinking included.
	OutputTokens int `wire:"output_tokens"`

	OutputTokensDetails *OutputTokensDetails `wire:"output_tokens_details,nullable"`
	ServerToolUse       *ServerToolUsage     `wire:"server_tool_use,nullable"`
	ServiceTier         ServiceTier          `wire:"service_tier,nullable"`
	InferenceGeo        string               `wire:"inference_geo,nullable"`
	Speed               Speed                `wire:"speed,nullable"`

	// Each model call that the request caused. Needs the beta compact-2026-01-12 or
	// advisor-tool-2026-03-01 or server-side-fallback-2026-06-01.
	Iterations []IterationUsage `wire:"iterations,optional,nullable"`

	// Needs the beta fallback-credit-2026-07-01.
	FallbackCredit *FallbackCreditUsage `wire:"fallback_credit,optional,nullable"`

	// The profile's share of the input. It is an estimate until the upstream has counted it. Only
	// zerolayer's gateway has this.
	ContextTokens int `wire:"context_tokens,optional"`

	Extra Extra `wire:",extra"`
}

func (v Usage) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *Usage) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ContainerSkill struct {
	Type    SkillType `wire:"type"`
	SkillID string    `wire:"skill_id"`
	Version string    `wire:"version"`
	Extra   Extra     `wire:",extra"`
}

func (v ContainerSkill) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ContainerSkill) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The container that a request used. Name its id to use it again.
type Container struct {
	ID        string           `wire:"id"`
	ExpiresAt string           `wire:"expires_at"`
	Skills    []ContainerSkill `wire:"skills,nullable"`
	Extra     Extra            `wire:",extra"`
}

func (v Container) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *Container) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type CacheMissModelChanged struct {
	_                      struct{} `wire:"type,tag" is:"model_changed"`
	CacheMissedInputTokens int      `wire:"cache_missed_input_tokens"`
	Extra                  Extra    `wire:",extra"`
}

func (v CacheMissModelChanged) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CacheMissModelChanged) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type CacheMissSystemChanged struct {
	_                      struct{} `wire:"type,tag" is:"system_changed"`
	CacheMissedInputTokens int      `wire:"cache_missed_input_tokens"`
	Extra                  Extra    `wire:",extra"`
}

func (v CacheMissSystemChanged) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CacheMissSystemChanged) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type CacheMissToolsChanged struct {
	_                      struct{} `wire:"type,tag" is:"tools_changed"`
	CacheMissedInputTokens int      `wire:"cache_missed_input_tokens"`
	Extra                  Extra    `wire:",extra"`
}

func (v CacheMissToolsChanged) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CacheMissToolsChanged) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type CacheMissMessagesChanged struct {
	_                      struct{} `wire:"type,tag" is:"messages_changed"`
	CacheMissedInputTokens int      `wire:"cache_missed_input_tokens"`
	Extra                  Extra    `wire:",extra"`
}

func (v CacheMissMessagesChanged) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CacheMissMessagesChanged) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type CacheMissPreviousMessageNotFound struct {
	_     struct{} `wire:"type,tag" is:"previous_message_not_found"`
	Extra Extra    `wire:",extra"`
}

func (v CacheMissPreviousMessageNotFound) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CacheMissPreviousMessageNotFound) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type CacheMissUnavailable struct {
	_     struct{} `wire:"type,tag" is:"unavailable"`
	Extra Extra    `wire:",extra"`
}

func (v CacheMissUnavailable) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CacheMissUnavailable) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The first thing that differed from the earlier request.
//
// CacheMissReason is one of:
//   - [*CacheMissModelChanged]
//   - [*CacheMissSystemChanged]
//   - [*CacheMissToolsChanged]
//   - [*CacheMissMessagesChanged]
//   - [*CacheMissPreviousMessageNotFound]
//   - [*CacheMissUnavailable]
//   - [Raw]
type CacheMissReason interface {
	isCacheMissReason()
}

func (*CacheMissModelChanged) isCacheMissReason()            {}
func (*CacheMissSystemChanged) isCacheMissReason()           {}
func (*CacheMissToolsChanged) isCacheMissReason()            {}
func (*CacheMissMessagesChanged) isCacheMissReason()         {}
func (*CacheMissPreviousMessageNotFound) isCacheMissReason() {}
func (*CacheMissUnavailable) isCacheMissReason()             {}
func (Raw) isCacheMissReason()                               {}

type Diagnostics struct {
	// Null when there is nothing to report.
	CacheMissReason CacheMissReason `wire:"cache_miss_reason,nullable"`

	Extra Extra `wire:",extra"`
}

func (v Diagnostics) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *Diagnostics) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ClearedToolUses struct {
	_                  struct{} `wire:"type,tag" is:"clear_tool_uses_20250919"`
	ClearedToolUses    int      `wire:"cleared_tool_uses"`
	ClearedInputTokens int      `wire:"cleared_input_tokens"`
	Extra              Extra    `wire:",extra"`
}

func (v ClearedToolUses) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ClearedToolUses) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ClearedThinking struct {
	_                    struct{} `wire:"type,tag" is:"clear_thinking_20251015"`
	ClearedThinkingTurns int      `wire:"cleared_thinking_turns"`
	ClearedInputTokens   int      `wire:"cleared_input_tokens"`
	Extra                Extra    `wire:",extra"`
}

func (v ClearedThinking) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ClearedThinking) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// AppliedEdit is one of:
//   - [*ClearedToolUses]
//   - [*ClearedThinking]
//   - [Raw]
type AppliedEdit interface {
	isAppliedEdit()
}

func (*ClearedToolUses) isAppliedEdit() {}
func (*ClearedThinking) isAppliedEdit() {}
func (Raw) isAppliedEdit()              {}

type ContextManagementResponse struct {
	AppliedEdits []AppliedEdit `wire:"applied_edits"`
	Extra        Extra         `wire:",extra"`
}

func (v ContextManagementResponse) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ContextManagementResponse) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type IncompleteTextBlock struct {
	_         struct{}       `wire:"type,tag" is:"incomplete_text"`
	Text      string         `wire:"text"`
	Citations []TextCitation `wire:"citations,nullable"`
	Extra     Extra          `wire:",extra"`
}

func (v IncompleteTextBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *IncompleteTextBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type IncompleteThinkingBlock struct {
	_        struct{} `wire:"type,tag" is:"incomplete_thinking"`
	Thinking string   `wire:"thinking"`
	Extra    Extra    `wire:",extra"`
}

func (v IncompleteThinkingBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *IncompleteThinkingBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type IncompleteToolUseBlock struct {
	_         struct{} `wire:"type,tag" is:"incomplete_tool_use"`
	ToolUseID string   `wire:"tool_use_id"`
	Name      string   `wire:"name"`

	// The arguments as far as they got.
	PartialJSON string `wire:"partial_json"`

	ToolsetName string     `wire:"toolset_name,nullable"`
	Caller      ToolCaller `wire:"caller,optional"`
	Extra       Extra      `wire:",extra"`
}

func (v IncompleteToolUseBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *IncompleteToolUseBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type IncompleteServerToolUseBlock struct {
	_         struct{} `wire:"type,tag" is:"incomplete_server_tool_use"`
	ToolUseID string   `wire:"tool_use_id"`
	Name      string   `wire:"name"`

	// The arguments as far as they got.
	PartialJSON string `wire:"partial_json"`

	Caller ToolCaller `wire:"caller,optional"`
	Extra  Extra      `wire:",extra"`
}

func (v IncompleteServerToolUseBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *IncompleteServerToolUseBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type IncompleteMCPToolUseBlock struct {
	_         struct{} `wire:"type,tag" is:"incomplete_mcp_tool_use"`
	ToolUseID string   `wire:"tool_use_id"`
	Name      string   `wire:"name"`

	// The arguments as far as they got.
	PartialJSON string `wire:"partial_json"`

	ServerName string `wire:"server_name"`
	Extra      Extra  `wire:",extra"`
}

func (v IncompleteMCPToolUseBlock) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *IncompleteMCPToolUseBlock) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The block that was being written when the answer stopped. It is not sent back.
//
// IncompleteContentBlock is one of:
//   - [*IncompleteTextBlock]
//   - [*IncompleteThinkingBlock]
//   - [*IncompleteToolUseBlock]
//   - [*IncompleteServerToolUseBlock]
//   - [*IncompleteMCPToolUseBlock]
//   - [Raw]
type IncompleteContentBlock interface {
	isIncompleteContentBlock()
}

func (*IncompleteTextBlock) isIncompleteContentBlock()          {}
func (*IncompleteThinkingBlock) isIncompleteContentBlock()      {}
func (*IncompleteToolUseBlock) isIncompleteContentBlock()       {}
func (*IncompleteServerToolUseBlock) isIncompleteContentBlock() {}
func (*IncompleteMCPToolUseBlock) isIncompleteContentBlock()    {}
func (Raw) isIncompleteContentBlock()                           {}

type BindingMismatch string

const (
	BindingMismatchModelBindingMismatch        BindingMismatch = "model_binding_mismatch"
	BindingMismatchPrefixBindingMismatch       BindingMismatch = "prefix_binding_mismatch"
	BindingMismatchOrganizationBindingMismatch BindingMismatch = "organization_binding_mismatch"
	BindingMismatchEndUserBindingMismatch      BindingMismatch = "end_user_binding_mismatch"
)

type ThinkingDropped struct {
	_ struct{} `wire:"type,tag" is:"thinking_dropped"`

	// The block's place in the request.
	Path string `wire:"path"`

	Reason BindingMismatch `wire:"reason"`
	Extra  Extra           `wire:",extra"`
}

func (v ThinkingDropped) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ThinkingDropped) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ThinkingMismatchAllowed struct {
	_ struct{} `wire:"type,tag" is:"thinking_mismatch_allowed"`

	// The block's place in the request.
	Path string `wire:"path"`

	Reason BindingMismatch `wire:"reason"`
	Extra  Extra           `wire:",extra"`
}

func (v ThinkingMismatchAllowed) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ThinkingMismatchAllowed) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// What the API did about a thinking block that no longer matched.
//
// InputTransformation is one of:
//   - [*ThinkingDropped]
//   - [*ThinkingMismatchAllowed]
//   - [Raw]
type InputTransformation interface {
	isInputTransformation()
}

func (*ThinkingDropped) isInputTransformation()         {}
func (*ThinkingMismatchAllowed) isInputTransformation() {}
func (Raw) isInputTransformation()                      {}

type ContextParamTrace struct {
	Value ContextParamValue `wire:"value"`

	// The lines of the text that the param accounts for.
	Lines []string `wire:"lines"`

	// An estimate for those lines.
	Tokens int `wire:"tokens"`

	// Whether the gateway enforces the param. If not, it is only an instruction to the model.
	Enforced bool `wire:"enforced"`

	Extra Extra `wire:",extra"`
}

func (v ContextParamTrace) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ContextParamTrace) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// How a compiled profile stood for the rendered text.
type CompiledTrace struct {
	// The context vector, of 128 numbers.
	Vector []float64 `wire:"vector"`

	// The names of the vector's first dimensions: the profile, and then each param=value.
	Dimensions []string `wire:"dimensions"`

	// The strength of the query gate, or 0 if that is off.
	Alpha float64 `wire:"alpha"`

	// The strength of the RoPE offset, or 0 if that is off.
	RopeOffset float64 `wire:"rope_offset"`

	// What followed the context tokens as text.
	Text string `wire:"text"`

	Extra Extra `wire:",extra"`
}

func (v CompiledTrace) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CompiledTrace) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// What the profile put before the model.
type ContextTrace struct {
	// As name@version.
	Profile string `wire:"profile"`

	// The rendered text.
	Text string `wire:"text"`

	Params map[string]ContextParamTrace `wire:"params"`

	// Only where the local engine put context tokens in the text's place.
	Compiled *CompiledTrace `wire:"compiled,optional"`

	Extra Extra `wire:",extra"`
}

func (v ContextTrace) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ContextTrace) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The model's answer. Its content can be sent back as an assistant message.
type Message struct {
	_       struct{}       `wire:"type,tag" is:"message"`
	ID      string         `wire:"id"`
	_       struct{}       `wire:"role" is:"assistant"`
	Model   string         `wire:"model"`
	Content []ContentBlock `wire:"content"`

	// Null only while the message is streaming.
	StopReason StopReason `wire:"stop_reason,nullable"`

	// The stop sequence that was met.
	StopSequence string `wire:"stop_sequence,nullable"`

	StopDetails StopDetails  `wire:"stop_details,nullable"`
	Usage       Usage        `wire:"usage"`
	Container   *Container   `wire:"container,nullable"`
	Diagnostics *Diagnostics `wire:"diagnostics,nullable"`

	// Needs the beta context-management-2025-06-27.
	ContextManagement *ContextManagementResponse `wire:"context_management,optional,nullable"`

	// Needs the beta resumption-2026-10-08.
	IncompleteContent []IncompleteContentBlock `wire:"incomplete_content,optional"`

	// Needs the beta thinking-binding-controls-2026-08-01.
	InputTransformations []InputTransformation `wire:"input_transformations,optional,nullable"`

	// Only under debug-verbose. Only zerolayer's gateway has this.
	ContextTrace *ContextTrace `wire:"context_trace,optional"`

	// The mean of the deltas' context_weight. Only the local engine reports it. Only zerolayer's
	// gateway has this.
	ContextWeightAvg *float64 `wire:"context_weight_avg,optional"`

	// For each param, the mean weight of leaving out that param alone. Only the local engine
	// reports it, under debug-verbose. Only zerolayer's gateway has this.
	ContextEffectMap map[string]float64 `wire:"context_effect_map,optional"`

	Extra Extra `wire:",extra"`
}

func (v Message) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *Message) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type MessageStartEvent struct {
	_ struct{} `wire:"type,tag" is:"message_start"`

	// With no content yet.
	Message Message `wire:"message"`

	Extra Extra `wire:",extra"`
}

func (v MessageStartEvent) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MessageStartEvent) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ContentBlockStartEvent struct {
	_     struct{} `wire:"type,tag" is:"content_block_start"`
	Index int      `wire:"index"`

	// Empty where deltas will fill it.
	ContentBlock ContentBlock `wire:"content_block"`

	Extra Extra `wire:",extra"`
}

func (v ContentBlockStartEvent) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ContentBlockStartEvent) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type TextDelta struct {
	_    struct{} `wire:"type,tag" is:"text_delta"`
	Text string   `wire:"text"`

	// How far the profile moved this piece, from 0 to 1: the total variation distance between the
	// next-token distributions with and without it. Only the local engine reports it. Only
	// zerolayer's gateway has this.
	ContextWeight *float64 `wire:"context_weight,optional"`

	Extra Extra `wire:",extra"`
}

func (v TextDelta) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *TextDelta) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type InputJSONDelta struct {
	_ struct{} `wire:"type,tag" is:"input_json_delta"`

	// The next piece of a call's arguments. It may be empty.
	PartialJSON string `wire:"partial_json"`

	// How far the profile moved this piece, from 0 to 1: the total variation distance between the
	// next-token distributions with and without it. Only the local engine reports it. Only
	// zerolayer's gateway has this.
	ContextWeight *float64 `wire:"context_weight,optional"`

	Extra Extra `wire:",extra"`
}

func (v InputJSONDelta) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *InputJSONDelta) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type CitationsDelta struct {
	_        struct{}     `wire:"type,tag" is:"citations_delta"`
	Citation TextCitation `wire:"citation"`
	Extra    Extra        `wire:",extra"`
}

func (v CitationsDelta) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CitationsDelta) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ThinkingDelta struct {
	_        struct{} `wire:"type,tag" is:"thinking_delta"`
	Thinking string   `wire:"thinking"`

	// Progress, while the text is withheld. Needs the beta thinking-token-count-2026-05-13.
	EstimatedTokens int `wire:"estimated_tokens,optional,nullable"`

	// How far the profile moved this piece, from 0 to 1: the total variation distance between the
	// next-token distributions with and without it. Only the local engine reports it. Only
	// zerolayer's gateway has this.
	ContextWeight *float64 `wire:"context_weight,optional"`

	Extra Extra `wire:",extra"`
}

func (v ThinkingDelta) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ThinkingDelta) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type SignatureDelta struct {
	_ struct{} `wire:"type,tag" is:"signature_delta"`

	// The whole signature.
	Signature string `wire:"signature"`

	Extra Extra `wire:",extra"`
}

func (v SignatureDelta) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *SignatureDelta) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The whole summary.
type CompactionDelta struct {
	_                struct{} `wire:"type,tag" is:"compaction_delta"`
	Content          string   `wire:"content,nullable"`
	EncryptedContent string   `wire:"encrypted_content,nullable"`
	Extra            Extra    `wire:",extra"`
}

func (v CompactionDelta) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CompactionDelta) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// ContentBlockDelta is one of:
//   - [*TextDelta]
//   - [*InputJSONDelta]
//   - [*CitationsDelta]
//   - [*ThinkingDelta]
//   - [*SignatureDelta]
//   - [*CompactionDelta] Needs the beta compact-2026-01-12.
//   - [Raw]
type ContentBlockDelta interface {
	isContentBlockDelta()
}

func (*TextDelta) isContentBlockDelta()       {}
func (*InputJSONDelta) isContentBlockDelta()  {}
func (*CitationsDelta) isContentBlockDelta()  {}
func (*ThinkingDelta) isContentBlockDelta()   {}
func (*SignatureDelta) isContentBlockDelta()  {}
func (*CompactionDelta) isContentBlockDelta() {}
func (Raw) isContentBlockDelta()              {}

type ContentBlockDeltaEvent struct {
	_     struct{}          `wire:"type,tag" is:"content_block_delta"`
	Index int               `wire:"index"`
	Delta ContentBlockDelta `wire:"delta"`

	// The delta repeats what came before the answer was cut short. Needs the beta
	// resumption-2026-10-08.
	Replayed bool `wire:"replayed,optional"`

	Extra Extra `wire:",extra"`
}

func (v ContentBlockDeltaEvent) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ContentBlockDeltaEvent) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ContentBlockStopEvent struct {
	_     struct{} `wire:"type,tag" is:"content_block_stop"`
	Index int      `wire:"index"`

	// The block was cut short, and belongs in incomplete_content. Needs the beta
	// resumption-2026-10-08.
	Incomplete bool `wire:"incomplete,optional"`

	Extra Extra `wire:",extra"`
}

func (v ContentBlockStopEvent) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ContentBlockStopEvent) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// The fields of a message that are known only at its end.
type MessageDelta struct {
	StopReason   StopReason  `wire:"stop_reason,nullable"`
	StopSequence string      `wire:"stop_sequence,nullable"`
	StopDetails  StopDetails `wire:"stop_details,nullable"`
	Container    *Container  `wire:"container,nullable"`

	// The mean of the deltas' context_weight. Only the local engine reports it. Only zerolayer's
	// gateway has this.
	ContextWeightAvg *float64 `wire:"context_weight_avg,optional"`

	// For each param, the mean weight of leaving out that param alone. Only the local engine
	// reports it, under debug-verbose. Only zerolayer's gateway has this.
	ContextEffectMap map[string]float64 `wire:"context_effect_map,optional"`

	Extra Extra `wire:",extra"`
}

func (v MessageDelta) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MessageDelta) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Running totals: each replaces the count before it.
type MessageDeltaUsage struct {
	InputTokens              int                  `wire:"input_tokens,nullable"`
	CacheCreationInputTokens int                  `wire:"cache_creation_input_tokens,nullable"`
	CacheReadInputTokens     int                  `wire:"cache_read_input_tokens,nullable"`
	OutputTokens             int                  `wire:"output_tokens"`
	OutputTokensDetails      *OutputTokensDetails `wire:"output_tokens_details,nullable"`
	ServerToolUse            *ServerToolUsage     `wire:"server_tool_use,nullable"`

	// Each model call that the request caused. Needs the beta compact-2026-01-12 or
	// advisor-tool-2026-03-01 or server-side-fallback-2026-06-01.
	Iterations []IterationUsage `wire:"iterations,optional,nullable"`

	// Needs the beta fallback-credit-2026-07-01.
	FallbackCredit *FallbackCreditUsage `wire:"fallback_credit,optional,nullable"`

	Extra Extra `wire:",extra"`
}

func (v MessageDeltaUsage) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MessageDeltaUsage) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type MessageDeltaEvent struct {
	_     struct{}          `wire:"type,tag" is:"message_delta"`
	Delta MessageDelta      `wire:"delta"`
	Usage MessageDeltaUsage `wire:"usage"`

	// Needs the beta context-management-2025-06-27.
	ContextManagement *ContextManagementResponse `wire:"context_management,optional,nullable"`

	// Needs the beta thinking-binding-controls-2026-08-01.
	InputTransformations []InputTransformation `wire:"input_transformations,optional,nullable"`

	Extra Extra `wire:",extra"`
}

func (v MessageDeltaEvent) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MessageDeltaEvent) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// A stream that ends without this is broken.
type MessageStopEvent struct {
	_     struct{} `wire:"type,tag" is:"message_stop"`
	Extra Extra    `wire:",extra"`
}

func (v MessageStopEvent) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MessageStopEvent) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type PingEvent struct {
	_     struct{} `wire:"type,tag" is:"ping"`
	Extra Extra    `wire:",extra"`
}

func (v PingEvent) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *PingEvent) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// In order, the types of 400, 401, 402, 403, 404, 409, 413, 429, 500, 504 and 529.
type ErrorType string

const (
	ErrorTypeInvalidRequestError ErrorType = "invalid_request_error"
	ErrorTypeAuthenticationError ErrorType = "authentication_error"
	ErrorTypeBillingError        ErrorType = "billing_error"
	ErrorTypePermissionError     ErrorType = "permission_error"
	ErrorTypeNotFoundError       ErrorType = "not_found_error"
	ErrorTypeConflictError       ErrorType = "conflict_error"
	ErrorTypeRequestTooLarge     ErrorType = "request_too_large"
	ErrorTypeRateLimitError      ErrorType = "rate_limit_error"
	ErrorTypeAPIError            ErrorType = "api_error"
	ErrorTypeTimeoutError        ErrorType = "timeout_error"
	ErrorTypeOverloadedError     ErrorType = "overloaded_error"
)

type ErrorDetails struct {
	// A stable name for the cause.
	ErrorCode string `wire:"error_code"`

	Extra Extra `wire:",extra"`
}

func (v ErrorDetails) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ErrorDetails) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ErrorObject struct {
	Type ErrorType `wire:"type"`

	// For people. Programs should read details.error_code.
	Message string `wire:"message"`

	Details *ErrorDetails `wire:"details,optional"`
	Extra   Extra         `wire:",extra"`
}

func (v ErrorObject) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ErrorObject) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// A failure after the HTTP status was sent. Nothing follows it.
type StreamErrorEvent struct {
	_     struct{}    `wire:"type,tag" is:"error"`
	Error ErrorObject `wire:"error"`
	Extra Extra       `wire:",extra"`
}

func (v StreamErrorEvent) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *StreamErrorEvent) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// In order: message_start; for each block a start, deltas and a stop; message_delta;
// message_stop. A ping or an error may come anywhere.
//
// MessageStreamEvent is one of:
//   - [*MessageStartEvent]
//   - [*ContentBlockStartEvent]
//   - [*ContentBlockDeltaEvent]
//   - [*ContentBlockStopEvent]
//   - [*MessageDeltaEvent]
//   - [*MessageStopEvent]
//   - [*PingEvent]
//   - [*StreamErrorEvent]
//   - [Raw]
type MessageStreamEvent interface {
	isMessageStreamEvent()
}

func (*MessageStartEvent) isMessageStreamEvent()      {}
func (*ContentBlockStartEvent) isMessageStreamEvent() {}
func (*ContentBlockDeltaEvent) isMessageStreamEvent() {}
func (*ContentBlockStopEvent) isMessageStreamEvent()  {}
func (*MessageDeltaEvent) isMessageStreamEvent()      {}
func (*MessageStopEvent) isMessageStreamEvent()       {}
func (*PingEvent) isMessageStreamEvent()              {}
func (*StreamErrorEvent) isMessageStreamEvent()       {}
func (Raw) isMessageStreamEvent()                     {}

// A request to count, with no answer made.
type MessageCountTokensParams struct {
	Model string `wire:"model" format:"model"`

	// The conversation so far, oldest first.
	Messages []MessageParam `wire:"messages" maxItems:"100000"`

	System       SystemPrompt   `wire:"system,optional"`
	Tools        []ToolUnion    `wire:"tools,optional"`
	ToolChoice   ToolChoice     `wire:"tool_choice,optional"`
	Thinking     ThinkingConfig `wire:"thinking,optional"`
	OutputConfig *OutputConfig  `wire:"output_config,optional"`

	// Marks the last block that can be cached.
	CacheControl CacheControl `wire:"cache_control,optional,nullable"`

	// On some models fast needs a beta.
	Speed Speed `wire:"speed,optional,nullable"`

	// Needs the beta context-management-2025-06-27 or compact-2026-01-12.
	ContextManagement *ContextManagementConfig `wire:"context_management,optional,nullable"`

	// Needs the beta compact-2026-09-04.
	Compaction *CompactionConfig `wire:"compaction,optional,nullable"`

	// Needs the beta mcp-client-2025-04-04.
	MCPServers []MCPServer `wire:"mcp_servers,optional" maxItems:"20"`

	// The older spelling of output_config.format. Needs a beta, probably
	// structured-outputs-2025-11-13.
	OutputFormat *JSONOutputFormat `wire:"output_format,optional,nullable"`

	// Needs the beta resumption-2026-10-08.
	Resumption ResumptionParam `wire:"resumption,optional,nullable"`

	// Needs a beta, probably user-profiles-billing-2026-10-01.
	BillingPolicy *BillingPolicy `wire:"billing_policy,optional,nullable"`

	// The profile that stands in for a system prompt: name or name@version. debug-verbose, alone or
	// after a comma, adds context_trace to the answer. Only zerolayer's gateway has this.
	ContextProfile string `wire:"context_profile,optional"`

	// Values for the profile's params. Only zerolayer's gateway has this.
	ContextParams map[string]ContextParamValue `wire:"context_params,optional"`

	// The most tokens for input, tool traffic and output together, over the gateway's whole loop.
	// Only zerolayer's gateway has this.
	TokenBudget int `wire:"token_budget,optional" min:"1"`

	Extra Extra `wire:",extra"`
}

func (v MessageCountTokensParams) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MessageCountTokensParams) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type CountTokensContextManagement struct {
	// The count before any edit.
	OriginalInputTokens int `wire:"original_input_tokens"`

	Extra Extra `wire:",extra"`
}

func (v CountTokensContextManagement) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CountTokensContextManagement) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type MessageTokensCount struct {
	// Messages, system prompt and tools together.
	InputTokens int `wire:"input_tokens"`

	// Needs the beta context-management-2025-06-27.
	ContextManagement *CountTokensContextManagement `wire:"context_management,optional,nullable"`

	Extra Extra `wire:",extra"`
}

func (v MessageTokensCount) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MessageTokensCount) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type BatchRequest struct {
	// Unique in the batch. Results come in any order, and carry it.
	CustomID string `wire:"custom_id" pattern:"^[a-zA-Z0-9_-]{1,64}$"`

	Params MessageCreateParams `wire:"params"`
	Extra  Extra               `wire:",extra"`
}

func (v BatchRequest) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *BatchRequest) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type BatchCreateParams struct {
	Requests []BatchRequest `wire:"requests" minItems:"1" maxItems:"100000"`
	Extra    Extra          `wire:",extra"`
}

func (v BatchCreateParams) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *BatchCreateParams) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ProcessingStatus string

const (
	ProcessingStatusInProgress ProcessingStatus = "in_progress"
	ProcessingStatusCanceling  ProcessingStatus = "canceling"
	ProcessingStatusEnded      ProcessingStatus = "ended"
)

// Every request counts as processing until the whole batch ends.
type MessageBatchRequestCounts struct {
	Processing int   `wire:"processing"`
	Succeeded  int   `wire:"succeeded"`
	Errored    int   `wire:"errored"`
	Canceled   int   `wire:"canceled"`
	Expired    int   `wire:"expired"`
	Extra      Extra `wire:",extra"`
}

func (v MessageBatchRequestCounts) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MessageBatchRequestCounts) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type MessageBatch struct {
	_                struct{}                  `wire:"type,tag" is:"message_batch"`
	ID               string                    `wire:"id"`
	ProcessingStatus ProcessingStatus          `wire:"processing_status"`
	RequestCounts    MessageBatchRequestCounts `wire:"request_counts"`
	CreatedAt        string                    `wire:"created_at"`

	// Requests that have not run by then expire.
	ExpiresAt string `wire:"expires_at"`

	EndedAt           string `wire:"ended_at,nullable"`
	CancelInitiatedAt string `wire:"cancel_initiated_at,nullable"`

	// When the results were deleted.
	ArchivedAt string `wire:"archived_at,nullable"`

	// Set once the batch has ended.
	ResultsURL string `wire:"results_url,nullable"`

	Extra Extra `wire:",extra"`
}

func (v MessageBatch) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MessageBatch) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type BatchListParams struct {
	// 20 if left out.
	Limit int `wire:"limit,optional" min:"1" max:"1000"`

	// Gives the page after this item.
	AfterID string `wire:"after_id,optional"`

	// Gives the page before this item.
	BeforeID string `wire:"before_id,optional"`

	Extra Extra `wire:",extra"`
}

func (v BatchListParams) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *BatchListParams) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Newest first.
type MessageBatchPage struct {
	Data []MessageBatch `wire:"data"`

	// In the direction that was asked for.
	HasMore bool `wire:"has_more"`

	FirstID string `wire:"first_id,nullable"`
	LastID  string `wire:"last_id,nullable"`
	Extra   Extra  `wire:",extra"`
}

func (v MessageBatchPage) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MessageBatchPage) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type DeletedMessageBatch struct {
	_              struct{} `wire:"type,tag" is:"message_batch_deleted"`
	ID             string   `wire:"id"`
	MessageBatchID string   `wire:"message_batch_id"`
	Extra          Extra    `wire:",extra"`
}

func (v DeletedMessageBatch) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *DeletedMessageBatch) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type MessageBatchSucceededResult struct {
	_       struct{} `wire:"type,tag" is:"succeeded"`
	Message Message  `wire:"message"`
	Extra   Extra    `wire:",extra"`
}

func (v MessageBatchSucceededResult) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MessageBatchSucceededResult) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ErrorResponse struct {
	_         struct{}    `wire:"type,tag" is:"error"`
	Error     ErrorObject `wire:"error"`
	RequestID string      `wire:"request_id,nullable"`
	Extra     Extra       `wire:",extra"`
}

func (v ErrorResponse) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ErrorResponse) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type MessageBatchErroredResult struct {
	_     struct{}      `wire:"type,tag" is:"errored"`
	Error ErrorResponse `wire:"error"`
	Extra Extra         `wire:",extra"`
}

func (v MessageBatchErroredResult) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MessageBatchErroredResult) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type MessageBatchCanceledResult struct {
	_     struct{} `wire:"type,tag" is:"canceled"`
	Extra Extra    `wire:",extra"`
}

func (v MessageBatchCanceledResult) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MessageBatchCanceledResult) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type MessageBatchExpiredResult struct {
	_     struct{} `wire:"type,tag" is:"expired"`
	Extra Extra    `wire:",extra"`
}

func (v MessageBatchExpiredResult) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MessageBatchExpiredResult) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// MessageBatchResult is one of:
//   - [*MessageBatchSucceededResult]
//   - [*MessageBatchErroredResult]
//   - [*MessageBatchCanceledResult]
//   - [*MessageBatchExpiredResult]
//   - [Raw]
type MessageBatchResult interface {
	isMessageBatchResult()
}

func (*MessageBatchSucceededResult) isMessageBatchResult() {}
func (*MessageBatchErroredResult) isMessageBatchResult()   {}
func (*MessageBatchCanceledResult) isMessageBatchResult()  {}
func (*MessageBatchExpiredResult) isMessageBatchResult()   {}
func (Raw) isMessageBatchResult()                          {}

// One line of a batch's results.
type MessageBatchIndividualResponse struct {
	CustomID string             `wire:"custom_id"`
	Result   MessageBatchResult `wire:"result"`
	Extra    Extra              `wire:",extra"`
}

func (v MessageBatchIndividualResponse) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MessageBatchIndividualResponse) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ModelLifecycle string

const (
	ModelLifecycleActive     ModelLifecycle = "active"
	ModelLifecycleDeprecated ModelLifecycle = "deprecated"
	ModelLifecycleRetired    ModelLifecycle = "retired"
)

type ModelListParams struct {
	// 20 if left out.
	Limit int `wire:"limit,optional" min:"1" max:"1000"`

	// Gives the page after this item.
	AfterID string `wire:"after_id,optional"`

	// Gives the page before this item.
	BeforeID string `wire:"before_id,optional"`

	// Lists only models at these stages.
	Lifecycle []ModelLifecycle `wire:"lifecycle,optional"`

	Extra Extra `wire:",extra"`
}

func (v ModelListParams) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ModelListParams) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ModelLine string

const (
	ModelLineHaiku  ModelLine = "haiku"
	ModelLineSonnet ModelLine = "sonnet"
	ModelLineOpus   ModelLine = "opus"
	ModelLineFable  ModelLine = "fable"
	ModelLineMythos ModelLine = "mythos"
)

type CapabilitySupport struct {
	Supported bool  `wire:"supported"`
	Extra     Extra `wire:",extra"`
}

func (v CapabilitySupport) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CapabilitySupport) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ContextManagementCapability struct {
	Supported             bool               `wire:"supported"`
	ClearThinking20251015 *CapabilitySupport `wire:"clear_thinking_20251015,nullable"`
	ClearToolUses20250919 *CapabilitySupport `wire:"clear_tool_uses_20250919,nullable"`
	Compact20260112       *CapabilitySupport `wire:"compact_20260112,nullable"`
	Extra                 Extra              `wire:",extra"`
}

func (v ContextManagementCapability) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ContextManagementCapability) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type EffortCapability struct {
	Supported bool               `wire:"supported"`
	Low       CapabilitySupport  `wire:"low"`
	Medium    CapabilitySupport  `wire:"medium"`
	High      CapabilitySupport  `wire:"high"`
	Xhigh     *CapabilitySupport `wire:"xhigh,nullable"`
	Max       CapabilitySupport  `wire:"max"`
	Extra     Extra              `wire:",extra"`
}

func (v EffortCapability) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *EffortCapability) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ServerToolsCapability struct {
	Supported     bool              `wire:"supported"`
	CodeExecution CapabilitySupport `wire:"code_execution"`
	WebSearch     CapabilitySupport `wire:"web_search"`
	Extra         Extra             `wire:",extra"`
}

func (v ServerToolsCapability) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ServerToolsCapability) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ThinkingTypes struct {
	Adaptive     CapabilitySupport `wire:"adaptive"`
	BetweenTools CapabilitySupport `wire:"between_tools"`
	Disabled     CapabilitySupport `wire:"disabled"`
	Enabled      CapabilitySupport `wire:"enabled"`
	Extra        Extra             `wire:",extra"`
}

func (v ThinkingTypes) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ThinkingTypes) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ThinkingCapability struct {
	Supported bool          `wire:"supported"`
	Types     ThinkingTypes `wire:"types"`
	Extra     Extra         `wire:",extra"`
}

func (v ThinkingCapability) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ThinkingCapability) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ModelCapabilities struct {
	AsyncTools        CapabilitySupport           `wire:"async_tools"`
	Batch             CapabilitySupport           `wire:"batch"`
	Citations         CapabilitySupport           `wire:"citations"`
	CodeExecution     CapabilitySupport           `wire:"code_execution"`
	ImageInput        CapabilitySupport           `wire:"image_input"`
	PDFInput          CapabilitySupport           `wire:"pdf_input"`
	StructuredOutputs CapabilitySupport           `wire:"structured_outputs"`
	ContextManagement ContextManagementCapability `wire:"context_management"`
	Effort            EffortCapability            `wire:"effort"`
	ServerTools       ServerToolsCapability       `wire:"server_tools"`
	Thinking          ThinkingCapability          `wire:"thinking"`
	Extra             Extra                       `wire:",extra"`
}

func (v ModelCapabilities) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ModelCapabilities) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ModelInfo struct {
	_           struct{}  `wire:"type,tag" is:"model"`
	ID          string    `wire:"id"`
	DisplayName string    `wire:"display_name"`
	Line        ModelLine `wire:"line,nullable"`

	// When the model was released.
	CreatedAt string `wire:"created_at"`

	Lifecycle      ModelLifecycle `wire:"lifecycle"`
	DeprecatedAt   string         `wire:"deprecated_at,nullable"`
	RetiresAt      string         `wire:"retires_at,nullable"`
	MaxInputTokens int            `wire:"max_input_tokens,nullable"`

	// The most that a request's max_tokens may be.
	MaxTokens int `wire:"max_tokens,nullable"`

	Capabilities *ModelCapabilities `wire:"capabilities,nullable"`
	Extra        Extra              `wire:",extra"`
}

func (v ModelInfo) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ModelInfo) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Newest first.
type ModelInfoPage struct {
	Data []ModelInfo `wire:"data"`

	// In the direction that was asked for.
	HasMore bool `wire:"has_more"`

	FirstID string `wire:"first_id,nullable"`
	LastID  string `wire:"last_id,nullable"`
	Extra   Extra  `wire:",extra"`
}

func (v ModelInfoPage) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ModelInfoPage) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type FileUploadParams struct {
	// At most 500 MB. Only the last part of its name is kept.
	File Upload `wire:"file"`

	// Without it, the file stays until it is deleted.
	ExpiresInSeconds int `wire:"expires_in_seconds,optional" min:"3600" max:"7776000"`

	Extra Extra `wire:",extra"`
}

func (v FileUploadParams) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *FileUploadParams) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type FileMetadata struct {
	_         struct{} `wire:"type,tag" is:"file"`
	ID        string   `wire:"id"`
	Filename  string   `wire:"filename"`
	MimeType  string   `wire:"mime_type"`
	SizeBytes int64    `wire:"size_bytes"`
	CreatedAt string   `wire:"created_at"`

	// Only a file that a tool has made can be downloaded.
	Downloadable bool `wire:"downloadable,optional"`

	// From then on the content is gone. The file is still listed for 30 days.
	ExpiresAt string `wire:"expires_at,optional,nullable"`

	Extra Extra `wire:",extra"`
}

func (v FileMetadata) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *FileMetadata) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type FileListParams struct {
	// 20 if left out.
	Limit int `wire:"limit,optional" min:"1" max:"1000"`

	// The next_page of an earlier answer.
	Page string `wire:"page,optional,nullable"`

	// Lists only these files, at most 100, and leaves out unknown ids. Not with limit or page.
	Ids []string `wire:"ids,optional,nullable"`

	Extra Extra `wire:",extra"`
}

func (v FileListParams) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *FileListParams) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Newest first.
type FileMetadataPage struct {
	Data []FileMetadata `wire:"data"`

	// Null on the last page.
	NextPage string `wire:"next_page,nullable"`

	Extra Extra `wire:",extra"`
}

func (v FileMetadataPage) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *FileMetadataPage) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type DeletedFile struct {
	_     struct{} `wire:"type,tag" is:"file_deleted"`
	ID    string   `wire:"id"`
	Extra Extra    `wire:",extra"`
}

func (v DeletedFile) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *DeletedFile) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type SkillCreateParams struct {
	// The files of one folder that has a SKILL.md, each named by its path, or one zip archive of
	// them. Together they must be under 30 MB, uncompressed.
	Files []Upload `wire:"files" minItems:"1"`

	// One line, for people. By default the name in SKILL.md.
	DisplayName string `wire:"display_name,optional,nullable" maxLength:"255"`

	Extra Extra `wire:",extra"`
}

func (v SkillCreateParams) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *SkillCreateParams) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type SkillSourceType string

const (
	SkillSourceTypeCustom           SkillSourceType = "custom"
	SkillSourceTypeAnthropic        SkillSourceType = "anthropic"
	SkillSourceTypeAnthropicExample SkillSourceType = "anthropic_example"
	SkillSourceTypePlugin           SkillSourceType = "plugin"
)

type SkillSource struct {
	Type  SkillSourceType `wire:"type"`
	Extra Extra           `wire:",extra"`
}

func (v SkillSource) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *SkillSource) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type Skill struct {
	_           struct{} `wire:"type,tag" is:"skill"`
	ID          string   `wire:"id"`
	DisplayName string   `wire:"display_name"`

	// What latest stands for. A skill always has a version.
	LatestVersionID string `wire:"latest_version_id"`

	Source    SkillSource `wire:"source"`
	CreatedAt string      `wire:"created_at"`
	UpdatedAt string      `wire:"updated_at"`
	Extra     Extra       `wire:",extra"`
}

func (v Skill) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *Skill) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type SkillListParams struct {
	// 20 if left out.
	Limit int `wire:"limit,optional" min:"1" max:"1000"`

	// The next_page of an earlier answer.
	Page string `wire:"page,optional,nullable"`

	// Lists only the skills from this source, such as custom or anthropic.
	Source string `wire:"source,optional,nullable"`

	Extra Extra `wire:",extra"`
}

func (v SkillListParams) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *SkillListParams) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type SkillPage struct {
	Data []Skill `wire:"data"`

	// Null on the last page.
	NextPage string `wire:"next_page,nullable"`

	Extra Extra `wire:",extra"`
}

func (v SkillPage) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *SkillPage) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type DeletedSkill struct {
	_       struct{} `wire:"type,tag" is:"skill_deleted"`
	SkillID string   `wire:"skill_id"`

	// The older name of skill_id.
	ID string `wire:"id"`

	Extra Extra `wire:",extra"`
}

func (v DeletedSkill) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *DeletedSkill) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// A version is a whole copy of the skill: no file carries over from the last one.
type SkillVersionCreateParams struct {
	// The files of one folder that has a SKILL.md, each named by its path, or one zip archive of
	// them. Together they must be under 30 MB, uncompressed.
	Files []Upload `wire:"files" minItems:"1"`

	Extra Extra `wire:",extra"`
}

func (v SkillVersionCreateParams) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *SkillVersionCreateParams) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type SkillVersion struct {
	_       struct{} `wire:"type,tag" is:"skill_version"`
	ID      string   `wire:"id"`
	SkillID string   `wire:"skill_id"`

	// From SKILL.md. It is the same in every version.
	Name string `wire:"name"`

	// From SKILL.md.
	Description string `wire:"description"`

	CreatedAt string `wire:"created_at"`
	Extra     Extra  `wire:",extra"`
}

func (v SkillVersion) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *SkillVersion) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type SkillVersionListParams struct {
	// 20 if left out.
	Limit int `wire:"limit,optional" min:"1" max:"1000"`

	// The next_page of an earlier answer.
	Page string `wire:"page,optional,nullable"`

	Extra Extra `wire:",extra"`
}

func (v SkillVersionListParams) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *SkillVersionListParams) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type SkillVersionPage struct {
	Data []SkillVersion `wire:"data"`

	// Null on the last page.
	NextPage string `wire:"next_page,nullable"`

	Extra Extra `wire:",extra"`
}

func (v SkillVersionPage) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *SkillVersionPage) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type DeletedSkillVersion struct {
	_              struct{} `wire:"type,tag" is:"skill_version_deleted"`
	SkillVersionID string   `wire:"skill_version_id"`

	// The older name of skill_version_id.
	ID string `wire:"id"`

	Extra Extra `wire:",extra"`
}

func (v DeletedSkillVersion) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *DeletedSkillVersion) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// String is a string as a member of a union.
type String string

// Number is a number as a member of a union.
type Number float64

// Bool is a boolean as a member of a union.
type Bool bool

// Raw is JSON text as a member of any union. It holds what this version of the SDK does not
// know, and is sent as it is.
type Raw []byte

func (r Raw) MarshalJSON() ([]byte, error) {
	return codec.Marshal(r)
}

// ContentBlockSourceBlockList is a list as a member of a union.
type ContentBlockSourceBlockList []ContentBlockSourceBlock

// ToolResultContentBlockList is a list as a member of a union.
type ToolResultContentBlockList []ToolResultContentBlock

// WebSearchResultBlockParamList is a list as a member of a union.
type WebSearchResultBlockParamList []WebSearchResultBlockParam

// MCPContentBlockParamList is a list as a member of a union.
type MCPContentBlockParamList []MCPContentBlockParam

// ContentBlockParamList is a list as a member of a union.
type ContentBlockParamList []ContentBlockParam

// SystemBlockParamList is a list as a member of a union.
type SystemBlockParamList []SystemBlockParam

// TextBlockParamList is a list as a member of a union.
type TextBlockParamList []TextBlockParam

// StringList is a list as a member of a union.
type StringList []string

// FallbackParamList is a list as a member of a union.
type FallbackParamList []FallbackParam

// WebSearchResultBlockList is a list as a member of a union.
type WebSearchResultBlockList []WebSearchResultBlock

// MCPContentBlockList is a list as a member of a union.
type MCPContentBlockList []MCPContentBlock

func init() {
	codec.Enum(
		RolloutStateRunning,
		RolloutStatePaused,
		RolloutStateComplete,
		RolloutStateRolledBack,
		RolloutStateWithdrawn,
	)
	codec.Enum(
		RolloutVerdictBetter,
		RolloutVerdictWorse,
		RolloutVerdictNoEvidence,
	)
	codec.Enum(
		RolloutMeasureErrors,
		RolloutMeasureRejections,
		RolloutMeasureRefusals,
		RolloutMeasureGuardHits,
		RolloutMeasureFeedback,
		RolloutMeasureCost,
		RolloutMeasureLatency,
	)
	codec.Enum(
		RolloutWarningCodeSampleRatio,
		RolloutWarningCodeSharedIdentity,
	)
	codec.Union[ContextParamValue](
		String(""),
		Number(0),
		Bool(false),
		Raw(nil),
	)
	codec.Enum(
		GuardActionRedact,
		GuardActionBlock,
		GuardActionRestart,
	)
	codec.Enum(
		CacheTTL5m,
		CacheTTL1h,
	)
	codec.Union[CacheControl](
		(*CacheControlEphemeral)(nil),
		Raw(nil),
	)
	codec.Union[TextCitationParam](
		(*CitationCharLocationParam)(nil),
		(*CitationPageLocationParam)(nil),
		(*CitationContentBlockLocationParam)(nil),
		(*CitationWebSearchResultLocation)(nil),
		(*CitationSearchResultLocation)(nil),
		Raw(nil),
	)
	codec.Enum(
		ImageMediaTypeImageJpeg,
		ImageMediaTypeImagePng,
		ImageMediaTypeImageGif,
		ImageMediaTypeImageWebp,
	)
	codec.Union[ImageSource](
		(*Base64ImageSource)(nil),
		(*URLSource)(nil),
		(*FileSource)(nil),
		Raw(nil),
	)
	codec.Enum(
		OversizedImageDownsize,
		OversizedImageError,
	)
	codec.Union[ContentBlockSourceBlock](
		(*TextBlockParam)(nil),
		(*ImageBlockParam)(nil),
		Raw(nil),
	)
	codec.Union[ContentBlockSourceContent](
		String(""),
		ContentBlockSourceBlockList(nil),
		Raw(nil),
	)
	codec.Union[DocumentSource](
		(*Base64PDFSource)(nil),
		(*PlainTextSource)(nil),
		(*ContentBlockSource)(nil),
		(*URLSource)(nil),
		(*FileSource)(nil),
		Raw(nil),
	)
	codec.Union[ToolCaller](
		(*DirectCaller)(nil),
		(*CodeExecutionCaller20250825)(nil),
		(*CodeExecutionCaller20260120)(nil),
		Raw(nil),
	)
	codec.Union[BrowserStateChange](
		(*BrowserTabOpened)(nil),
		(*BrowserDownloadStarted)(nil),
		(*BrowserDownloadCompleted)(nil),
		(*BrowserDownloadFailed)(nil),
		Raw(nil),
	)
	codec.Union[ToolResultContentBlock](
		(*TextBlockParam)(nil),
		(*ImageBlockParam)(nil),
		(*SearchResultBlockParam)(nil),
		(*DocumentBlockParam)(nil),
		(*ToolReferenceBlockParam)(nil),
		(*BrowserStateBlockParam)(nil),
		Raw(nil),
	)
	codec.Union[ToolResultContent](
		String(""),
		ToolResultContentBlockList(nil),
		Raw(nil),
	)
	codec.Enum(
		ToolResultStatusRunning,
		ToolResultStatusCompleted,
		ToolResultStatusFailed,
	)
	codec.Enum(
		ServerToolNameWebSearch,
		ServerToolNameWebFetch,
		ServerToolNameCodeExecution,
		ServerToolNameBashCodeExecution,
		ServerToolNameTextEditorCodeExecution,
		ServerToolNameToolSearchToolRegex,
		ServerToolNameToolSearchToolBm25,
		ServerToolNameAdvisor,
	)
	codec.Enum(
		WebSearchErrorCodeInvalidToolInput,
		WebSearchErrorCodeUnavailable,
		WebSearchErrorCodeMaxUsesExceeded,
		WebSearchErrorCodeTooManyRequests,
		WebSearchErrorCodeQueryTooLong,
		WebSearchErrorCodeRequestTooLarge,
	)
	codec.Union[WebSearchContentParam](
		WebSearchResultBlockParamList(nil),
		(*WebSearchError)(nil),
		Raw(nil),
	)
	codec.Enum(
		WebFetchErrorCodeInvalidToolInput,
		WebFetchErrorCodeURLTooLong,
		WebFetchErrorCodeURLNotAllowed,
		WebFetchErrorCodeURLNotInPriorContext,
		WebFetchErrorCodeURLNotAccessible,
		WebFetchErrorCodeUnsupportedContentType,
		WebFetchErrorCodeTooManyRequests,
		WebFetchErrorCodeMaxUsesExceeded,
		WebFetchErrorCodeUnavailable,
		WebFetchErrorCodeContentTooLarge,
	)
	codec.Union[WebFetchContentParam](
		(*WebFetchResultParam)(nil),
		(*WebFetchError)(nil),
		Raw(nil),
	)
	codec.Enum(
		CodeExecutionErrorCodeInvalidToolInput,
		CodeExecutionErrorCodeUnavailable,
		CodeExecutionErrorCodeTooManyRequests,
		CodeExecutionErrorCodeExecutionTimeExceeded,
	)
	codec.Union[CodeExecutionContent](
		(*CodeExecutionResult)(nil),
		(*EncryptedCodeExecutionResult)(nil),
		(*CodeExecutionError)(nil),
		Raw(nil),
	)
	codec.Enum(
		BashErrorCodeInvalidToolInput,
		BashErrorCodeUnavailable,
		BashErrorCodeTooManyRequests,
		BashErrorCodeExecutionTimeExceeded,
		BashErrorCodeOutputFileTooLarge,
	)
	codec.Union[BashCodeExecutionContent](
		(*BashCodeExecutionResult)(nil),
		(*BashCodeExecutionError)(nil),
		Raw(nil),
	)
	codec.Enum(
		EditorFileTypeText,
		EditorFileTypeImage,
		EditorFileTypePDF,
	)
	codec.Enum(
		EditorErrorCodeInvalidToolInput,
		EditorErrorCodeUnavailable,
		EditorErrorCodeTooManyRequests,
		EditorErrorCodeExecutionTimeExceeded,
		EditorErrorCodeFileNotFound,
	)
	codec.Union[EditorContentParam](
		(*EditorViewResultParam)(nil),
		(*EditorCreateResult)(nil),
		(*EditorReplaceResultParam)(nil),
		(*EditorErrorParam)(nil),
		Raw(nil),
	)
	codec.Enum(
		ToolSearchErrorCodeInvalidToolInput,
		ToolSearchErrorCodeUnavailable,
		ToolSearchErrorCodeTooManyRequests,
		ToolSearchErrorCodeExecutionTimeExceeded,
	)
	codec.Union[ToolSearchContentParam](
		(*ToolSearchResultParam)(nil),
		(*ToolSearchErrorParam)(nil),
		Raw(nil),
	)
	codec.Enum(
		AdvisorErrorCodeMaxUsesExceeded,
		AdvisorErrorCodePromptTooLong,
		AdvisorErrorCodeTooManyRequests,
		AdvisorErrorCodeOverloaded,
		AdvisorErrorCodeUnavailable,
		AdvisorErrorCodeExecutionTimeExceeded,
		AdvisorErrorCodeModelNotFound,
	)
	codec.Union[AdvisorContentParam](
		(*AdvisorResultParam)(nil),
		(*AdvisorRedactedResultParam)(nil),
		(*AdvisorError)(nil),
		Raw(nil),
	)
	codec.Union[MCPContentBlockParam](
		(*TextBlockParam)(nil),
		(*MCPImageBlockParam)(nil),
		Raw(nil),
	)
	codec.Union[MCPContentParam](
		String(""),
		MCPContentBlockParamList(nil),
		Raw(nil),
	)
	codec.Enum(
		AllowedCallerDirect,
		AllowedCallerCodeExecution20250825,
		AllowedCallerCodeExecution20260120,
		AllowedCallerCodeExecution20260521,
	)
	codec.Enum(
		ResponseInclusionFull,
		ResponseInclusionExcluded,
	)
	codec.Union[UserURLSource](
		(*URLSourceAll)(nil),
		(*URLSourceNone)(nil),
		Raw(nil),
	)
	codec.Union[ToolURLSource](
		(*URLSourceAll)(nil),
		(*URLSourceNone)(nil),
		(*URLSourceOnly)(nil),
		(*URLSourceExcept)(nil),
		Raw(nil),
	)
	codec.Union[ToolUnion](
		(*Tool)(nil),
		(*ToolBash20250124)(nil),
		(*ToolTextEditor20250124)(nil),
		(*ToolTextEditor20250429)(nil),
		(*ToolTextEditor20250728)(nil),
		(*MemoryTool20250818)(nil),
		(*BrowserToolset20260801)(nil),
		(*ComputerToolset20260801)(nil),
		(*WaitTool20261101)(nil),
		(*WebSearchTool20250305)(nil),
		(*WebSearchTool20260209)(nil),
		(*WebSearchTool20260318)(nil),
		(*WebFetchTool20250910)(nil),
		(*WebFetchTool20260209)(nil),
		(*WebFetchTool20260309)(nil),
		(*WebFetchTool20260318)(nil),
		(*CodeExecutionTool20250522)(nil),
		(*CodeExecutionTool20250825)(nil),
		(*CodeExecutionTool20260120)(nil),
		(*CodeExecutionTool20260521)(nil),
		(*ToolSearchToolBm25)(nil),
		(*ToolSearchToolRegex)(nil),
		(*ToolBash20241022)(nil),
		(*ToolTextEditor20241022)(nil),
		(*ToolComputerUse20241022)(nil),
		(*ToolComputerUse20250124)(nil),
		(*ToolComputerUse20251124)(nil),
		(*AdvisorTool20260301)(nil),
		(*MCPToolset)(nil),
		(*GatewayTool)(nil),
		Raw(nil),
	)
	codec.Union[AddedTool](
		(*ToolNameReference)(nil),
		(*MCPToolReference)(nil),
		(*MCPToolsetReference)(nil),
		(*ToolDefinition)(nil),
		Raw(nil),
	)
	codec.Union[RemovedTool](
		(*ToolNameReference)(nil),
		(*MCPToolReference)(nil),
		(*MCPToolsetReference)(nil),
		Raw(nil),
	)
	codec.Union[ToolChangeParam](
		(*ToolAdditionBlockParam)(nil),
		(*ToolRemovalBlockParam)(nil),
		Raw(nil),
	)
	codec.Union[ContentBlockParam](
		(*TextBlockParam)(nil),
		(*ImageBlockParam)(nil),
		(*DocumentBlockParam)(nil),
		(*SearchResultBlockParam)(nil),
		(*ThinkingBlockParam)(nil),
		(*RedactedThinkingBlockParam)(nil),
		(*ToolUseBlockParam)(nil),
		(*ToolResultBlockParam)(nil),
		(*ServerToolUseBlockParam)(nil),
		(*WebSearchToolResultBlockParam)(nil),
		(*WebFetchToolResultBlockParam)(nil),
		(*CodeExecutionToolResultBlockParam)(nil),
		(*BashCodeExecutionToolResultBlockParam)(nil),
		(*TextEditorCodeExecutionToolResultBlockParam)(nil),
		(*ToolSearchToolResultBlockParam)(nil),
		(*ContainerUploadBlockParam)(nil),
		(*AdvisorToolResultBlockParam)(nil),
		(*MCPToolUseBlockParam)(nil),
		(*MCPToolResultBlockParam)(nil),
		(*MCPToolListingBlockParam)(nil),
		(*CompactionBlockParam)(nil),
		(*FallbackBlockParam)(nil),
		(*ToolAdditionBlockParam)(nil),
		(*ToolRemovalBlockParam)(nil),
		Raw(nil),
	)
	codec.Union[MessageContent](
		String(""),
		ContentBlockParamList(nil),
		Raw(nil),
	)
	codec.Union[SystemBlockParam](
		(*TextBlockParam)(nil),
		(*ToolAdditionBlockParam)(nil),
		(*ToolRemovalBlockParam)(nil),
		Raw(nil),
	)
	codec.Union[SystemContent](
		String(""),
		SystemBlockParamList(nil),
		Raw(nil),
	)
	codec.Enum(
		SystemClearAtNextUserMessage,
		SystemClearAtNever,
	)
	codec.Enum(
		EffortLow,
		EffortMedium,
		EffortHigh,
		EffortXhigh,
		EffortMax,
	)
	codec.Union[MessageParam](
		(*UserMessageParam)(nil),
		(*AssistantMessageParam)(nil),
		(*SystemMessageParam)(nil),
		(*ToolMessageParam)(nil),
		Raw(nil),
	)
	codec.Union[SystemPrompt](
		String(""),
		TextBlockParamList(nil),
		Raw(nil),
	)
	codec.Enum(
		ToolChoiceNameAuto,
		ToolChoiceNameAny,
		ToolChoiceNameNone,
	)
	codec.Union[ToolChoice](
		(*ToolChoiceAuto)(nil),
		(*ToolChoiceAny)(nil),
		(*ToolChoiceTool)(nil),
		(*ToolChoiceNone)(nil),
		ToolChoiceName(""),
		Raw(nil),
	)
	codec.Enum(
		ThinkingDisplaySummarized,
		ThinkingDisplayOmitted,
		ThinkingDisplayUpdates,
		ThinkingDisplayTitles,
	)
	codec.Enum(
		PrefixMismatchBehaviorError,
		PrefixMismatchBehaviorDropBlock,
	)
	codec.Union[ThinkingConfig](
		(*ThinkingConfigAdaptive)(nil),
		(*ThinkingConfigEnabled)(nil),
		(*ThinkingConfigBetweenTools)(nil),
		(*ThinkingConfigDisabled)(nil),
		Raw(nil),
	)
	codec.Enum(
		SpeedStandard,
		SpeedFast,
	)
	codec.Union[ClearTrigger](
		(*InputTokenCount)(nil),
		(*ToolUseCount)(nil),
		Raw(nil),
	)
	codec.Union[ClearToolInputs](
		Bool(false),
		StringList(nil),
		Raw(nil),
	)
	codec.Union[KeptThinking](
		(*ThinkingTurns)(nil),
		(*AllThinkingTurns)(nil),
		String(""),
		Raw(nil),
	)
	codec.Union[ContextEdit](
		(*ClearToolUses20250919Edit)(nil),
		(*ClearThinking20251015Edit)(nil),
		(*Compact20260112Edit)(nil),
		Raw(nil),
	)
	codec.Union[ResumptionParam](
		(*ResumptionEnabled)(nil),
		(*ResumptionDisabled)(nil),
		Raw(nil),
	)
	codec.Enum(
		BillToSelf,
		BillToUserProfile,
	)
	codec.Enum(
		ServiceTierParamAuto,
		ServiceTierParamStandardOnly,
	)
	codec.Enum(
		SkillTypeAnthropic,
		SkillTypeCustom,
	)
	codec.Union[ContainerParam](
		String(""),
		(*ContainerConfig)(nil),
		Raw(nil),
	)
	codec.Union[ThreadParam](
		(*ThreadCreate)(nil),
		(*ThreadContinue)(nil),
		Raw(nil),
	)
	codec.Union[Fallbacks](
		FallbackParamList(nil),
		String(""),
		Raw(nil),
	)
	codec.Enum(
		FallbackCreditModeStrict,
		FallbackCreditModeBestEffort,
	)
	codec.Union[FallbackCreditToken](
		String(""),
		(*FallbackCreditConfig)(nil),
		Raw(nil),
	)
	codec.Union[TextCitation](
		(*CitationCharLocation)(nil),
		(*CitationPageLocation)(nil),
		(*CitationContentBlockLocation)(nil),
		(*CitationWebSearchResultLocation)(nil),
		(*CitationSearchResultLocation)(nil),
		Raw(nil),
	)
	codec.Union[WebSearchContent](
		WebSearchResultBlockList(nil),
		(*WebSearchError)(nil),
		Raw(nil),
	)
	codec.Union[FetchedSource](
		(*PlainTextSource)(nil),
		(*Base64PDFSource)(nil),
		Raw(nil),
	)
	codec.Union[WebFetchContent](
		(*WebFetchResult)(nil),
		(*WebFetchError)(nil),
		Raw(nil),
	)
	codec.Union[EditorContent](
		(*EditorViewResult)(nil),
		(*EditorCreateResult)(nil),
		(*EditorReplaceResult)(nil),
		(*EditorError)(nil),
		Raw(nil),
	)
	codec.Union[ToolSearchContent](
		(*ToolSearchResult)(nil),
		(*ToolSearchError)(nil),
		Raw(nil),
	)
	codec.Union[AdvisorContent](
		(*AdvisorResult)(nil),
		(*AdvisorRedactedResult)(nil),
		(*AdvisorError)(nil),
		Raw(nil),
	)
	codec.Union[MCPContentBlock](
		(*TextBlock)(nil),
		(*MCPImageBlock)(nil),
		Raw(nil),
	)
	codec.Union[MCPContent](
		String(""),
		MCPContentBlockList(nil),
		Raw(nil),
	)
	codec.Union[ToolChange](
		(*ToolAdditionBlock)(nil),
		(*ToolRemovalBlock)(nil),
		Raw(nil),
	)
	codec.Enum(
		RefusalCategoryCyber,
		RefusalCategoryBio,
		RefusalCategoryFrontierLlm,
		RefusalCategoryReasoningExtraction,
		RefusalCategoryGeneralHarms,
		RefusalCategoryCryptanalysis,
	)
	codec.Union[ContentBlock](
		(*TextBlock)(nil),
		(*ThinkingBlock)(nil),
		(*RedactedThinkingBlock)(nil),
		(*ToolUseBlock)(nil),
		(*ServerToolUseBlock)(nil),
		(*WebSearchToolResultBlock)(nil),
		(*WebFetchToolResultBlock)(nil),
		(*CodeExecutionToolResultBlock)(nil),
		(*BashCodeExecutionToolResultBlock)(nil),
		(*TextEditorCodeExecutionToolResultBlock)(nil),
		(*ToolSearchToolResultBlock)(nil),
		(*ContainerUploadBlock)(nil),
		(*AdvisorToolResultBlock)(nil),
		(*MCPToolUseBlock)(nil),
		(*MCPToolResultBlock)(nil),
		(*MCPToolListingBlock)(nil),
		(*CompactionBlock)(nil),
		(*FallbackBlock)(nil),
		Raw(nil),
	)
	codec.Enum(
		StopReasonEndTurn,
		StopReasonMaxTokens,
		StopReasonStopSequence,
		StopReasonToolUse,
		StopReasonPauseTurn,
		StopReasonRefusal,
		StopReasonModelContextWindowExceeded,
		StopReasonSchemaEnforcementFailed,
		StopReasonCompaction,
		StopReasonServerTimeout,
		StopReasonContextExhausted,
	)
	codec.Union[RefusalResumption](
		(*ResumptionAvailableOnOtherModel)(nil),
		(*ResumptionUnavailable)(nil),
		Raw(nil),
	)
	codec.Union[Resumption](
		(*ResumptionAvailable)(nil),
		(*ResumptionUnavailable)(nil),
		Raw(nil),
	)
	codec.Union[StopDetails](
		(*RefusalStopDetails)(nil),
		(*PauseStopDetails)(nil),
		(*MaxTokensStopDetails)(nil),
		(*ServerTimeoutStopDetails)(nil),
		(*EndTurnStopDetails)(nil),
		(*ToolUseStopDetails)(nil),
		(*StopSequenceStopDetails)(nil),
		(*CompactionStopDetails)(nil),
		(*ContextWindowStopDetails)(nil),
		(*SchemaEnforcementStopDetails)(nil),
		Raw(nil),
	)
	codec.Enum(
		ServiceTierStandard,
		ServiceTierPriority,
		ServiceTierBatch,
	)
	codec.Union[IterationUsage](
		(*MessageIterationUsage)(nil),
		(*CompactionIterationUsage)(nil),
		(*AdvisorIterationUsage)(nil),
		(*FallbackIterationUsage)(nil),
		Raw(nil),
	)
	codec.Enum(
		NoCreditReasonBodyMismatch,
		NoCreditReasonContinuationExcluded,
		NoCreditReasonContinuationOnly,
		NoCreditReasonExpired,
		NoCreditReasonInvalidTargetModel,
		NoCreditReasonNotEnabled,
		NoCreditReasonRepriceUnavailable,
		NoCreditReasonTemporarilyUnavailable,
		NoCreditReasonVariantFieldsPresent,
		NoCreditReasonWrongOrganization,
		NoCreditReasonWrongPlatform,
		NoCreditReasonWrongWorkspace,
	)
	codec.Union[FallbackCreditStatus](
		(*FallbackCreditRedeemed)(nil),
		(*FallbackCreditNotApplied)(nil),
		Raw(nil),
	)
	codec.Union[CacheMissReason](
		(*CacheMissModelChanged)(nil),
		(*CacheMissSystemChanged)(nil),
		(*CacheMissToolsChanged)(nil),
		(*CacheMissMessagesChanged)(nil),
		(*CacheMissPreviousMessageNotFound)(nil),
		(*CacheMissUnavailable)(nil),
		Raw(nil),
	)
	codec.Union[AppliedEdit](
		(*ClearedToolUses)(nil),
		(*ClearedThinking)(nil),
		Raw(nil),
	)
	codec.Union[IncompleteContentBlock](
		(*IncompleteTextBlock)(nil),
		(*IncompleteThinkingBlock)(nil),
		(*IncompleteToolUseBlock)(nil),
		(*IncompleteServerToolUseBlock)(nil),
		(*IncompleteMCPToolUseBlock)(nil),
		Raw(nil),
	)
	codec.Enum(
		BindingMismatchModelBindingMismatch,
		BindingMismatchPrefixBindingMismatch,
		BindingMismatchOrganizationBindingMismatch,
		BindingMismatchEndUserBindingMismatch,
	)
	codec.Union[InputTransformation](
		(*ThinkingDropped)(nil),
		(*ThinkingMismatchAllowed)(nil),
		Raw(nil),
	)
	codec.Union[ContentBlockDelta](
		(*TextDelta)(nil),
		(*InputJSONDelta)(nil),
		(*CitationsDelta)(nil),
		(*ThinkingDelta)(nil),
		(*SignatureDelta)(nil),
		(*CompactionDelta)(nil),
		Raw(nil),
	)
	codec.Enum(
		ErrorTypeInvalidRequestError,
		ErrorTypeAuthenticationError,
		ErrorTypeBillingError,
		ErrorTypePermissionError,
		ErrorTypeNotFoundError,
		ErrorTypeConflictError,
		ErrorTypeRequestTooLarge,
		ErrorTypeRateLimitError,
		ErrorTypeAPIError,
		ErrorTypeTimeoutError,
		ErrorTypeOverloadedError,
	)
	codec.Union[MessageStreamEvent](
		(*MessageStartEvent)(nil),
		(*ContentBlockStartEvent)(nil),
		(*ContentBlockDeltaEvent)(nil),
		(*ContentBlockStopEvent)(nil),
		(*MessageDeltaEvent)(nil),
		(*MessageStopEvent)(nil),
		(*PingEvent)(nil),
		(*StreamErrorEvent)(nil),
		Raw(nil),
	)
	codec.Enum(
		ProcessingStatusInProgress,
		ProcessingStatusCanceling,
		ProcessingStatusEnded,
	)
	codec.Union[MessageBatchResult](
		(*MessageBatchSucceededResult)(nil),
		(*MessageBatchErroredResult)(nil),
		(*MessageBatchCanceledResult)(nil),
		(*MessageBatchExpiredResult)(nil),
		Raw(nil),
	)
	codec.Enum(
		ModelLifecycleActive,
		ModelLifecycleDeprecated,
		ModelLifecycleRetired,
	)
	codec.Enum(
		ModelLineHaiku,
		ModelLineSonnet,
		ModelLineOpus,
		ModelLineFable,
		ModelLineMythos,
	)
	codec.Enum(
		SkillSourceTypeCustom,
		SkillSourceTypeAnthropic,
		SkillSourceTypeAnthropicExample,
		SkillSourceTypePlugin,
	)
}
