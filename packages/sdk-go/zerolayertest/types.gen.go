// Code generated from proto/ by `npm run generate`. DO NOT EDIT.

package zerolayertest

import (
	"encoding/json"

	"zerolayer"
	"zerolayer/internal/codec"
)

type FindingSeverity string

const (
	FindingSeverityError   FindingSeverity = "error"
	FindingSeverityWarning FindingSeverity = "warning"
)

type Finding struct {
	Rule     string          `wire:"rule"`
	Severity FindingSeverity `wire:"severity"`

	// The place as the API names it, such as messages.2.content.0.
	Path string `wire:"path"`

	Message string `wire:"message"`

	// The cure.
	Hint string `wire:"hint"`

	// The status with which the request is refused, if this is an error.
	Status int `wire:"status"`

	// The keys and indexes that lead to the place.
	Location []json.RawMessage `wire:"location"`

	Extra zerolayer.Extra `wire:",extra"`
}

func (v Finding) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *Finding) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type TextPattern struct {
	// A JavaScript regular expression.
	Pattern string `wire:"pattern"`

	// Its flags, such as i.
	Flags string `wire:"flags,optional" pattern:"^[imsuv]*$"`

	Extra zerolayer.Extra `wire:",extra"`
}

func (v TextPattern) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *TextPattern) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Text to contain, a list of texts to contain, or a pattern.
//
// TextMatch is one of:
//   - [String]
//   - [StringList]
//   - [*TextPattern]
//   - [Raw]
type TextMatch interface {
	isTextMatch()
}

func (String) isTextMatch()       {}
func (StringList) isTextMatch()   {}
func (*TextPattern) isTextMatch() {}
func (Raw) isTextMatch()          {}

// Every condition that is given must hold.
type Match struct {
	// The latest user text contains this string, contains all of this list, or fits this pattern.
	// That text stays the same through a tool loop, and leaves out Claude Code's <system-reminder>
	// blocks.
	User TextMatch `wire:"user,optional"`

	// The same test, of the system prompt.
	System TextMatch `wire:"system,optional"`

	// The same test, of the model's name.
	Model TextMatch `wire:"model,optional"`

	// The request declares a tool of this name.
	Tool string `wire:"tool,optional"`

	// Whether the last user turn brings tool results.
	HasResult *bool `wire:"has_result,optional"`

	// The last user turn brings the result of a call with this tool name, or this id.
	ResultOf string `wire:"result_of,optional"`

	// The same test, of the tool results in the last user turn.
	Result TextMatch `wire:"result,optional"`

	// How many assistant turns the conversation already has.
	Turn *int `wire:"turn,optional" min:"0"`

	// Whether the request asks for a stream.
	Stream *bool `wire:"stream,optional"`

	// Whether the request asks for JSON that matches a schema.
	OutputFormat *bool `wire:"output_format,optional"`

	// Headers and their exact values.
	Headers map[string]string `wire:"headers,optional"`

	Extra zerolayer.Extra `wire:",extra"`
}

func (v Match) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *Match) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ToolCall struct {
	// A tool that the request declares. A call to a server tool is answered within the same turn.
	Name string `wire:"name" minLength:"1"`

	// Must match the tool's schema. By default it is made from that schema.
	Input any `wire:"input,optional" kind:"object"`

	// The call's id. By default the mock makes one.
	ID string `wire:"id,optional" pattern:"^[a-zA-Z0-9_-]+$"`

	// Sends the call even if the tool is undeclared or the input misses its schema, as a model may.
	Unchecked *bool `wire:"unchecked,optional"`

	// The MCP server that has the tool, by its name in the request's mcp_servers.
	Server string `wire:"server,optional" minLength:"1"`

	// What a server tool returns, in place of the fixed default: the text that it found or printed,
	// or the content of its result block as the API sends it. For tool search, the text names the
	// tools to find. An MCP tool also takes { is_error, content }.
	Result any `wire:"result,optional"`

	Extra zerolayer.Extra `wire:",extra"`
}

func (v ToolCall) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ToolCall) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type Refusal struct {
	// The kind of request that the model declines.
	Category zerolayer.RefusalCategory `wire:"category,optional"`

	// Why it declines.
	Explanation string `wire:"explanation,optional"`

	Extra zerolayer.Extra `wire:",extra"`
}

func (v Refusal) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *Refusal) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ScriptedUsage struct {
	// Input that was neither read from the cache nor written to it.
	InputTokens *int `wire:"input_tokens,optional" min:"0"`

	// The answer's tokens.
	OutputTokens *int `wire:"output_tokens,optional" min:"0"`

	// Input that was written to the cache.
	CacheCreationInputTokens *int `wire:"cache_creation_input_tokens,optional" min:"0"`

	// Input that was read from the cache.
	CacheReadInputTokens *int `wire:"cache_read_input_tokens,optional" min:"0"`

	Extra zerolayer.Extra `wire:",extra"`
}

func (v ScriptedUsage) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ScriptedUsage) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type Failure struct {
	// The HTTP status.
	Status int `wire:"status" min:"400" max:"599"`

	// By default the type that the API sends with the status.
	Type zerolayer.ErrorType `wire:"type,optional"`

	// The value of error.message.
	Message string `wire:"message,optional"`

	// The value of error.details.error_code. By default the type.
	Code string `wire:"code,optional"`

	// Seconds, for the retry-after header. A fraction also sets retry-after-ms.
	RetryAfter *float64 `wire:"retry_after,optional" min:"0"`

	Extra zerolayer.Extra `wire:",extra"`
}

func (v Failure) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *Failure) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Something that breaks clients in the wild.
type Fault string

const (
	FaultErrorEvent           Fault = "error_event"
	FaultClose                Fault = "close"
	FaultCut                  Fault = "cut"
	FaultStall                Fault = "stall"
	FaultCloseAfterServerTool Fault = "close_after_server_tool"
	FaultTruncatedToolInput   Fault = "truncated_tool_input"
	FaultEmptyToolInput       Fault = "empty_tool_input"
	FaultSignatureOnly        Fault = "signature_only"
	FaultNoContent            Fault = "no_content"
	FaultPings                Fault = "pings"
	FaultUnknownEvent         Fault = "unknown_event"
	FaultUnknownBlock         Fault = "unknown_block"
	FaultUnknownDelta         Fault = "unknown_delta"
	FaultSplitChunks          Fault = "split_chunks"
	FaultCrlf                 Fault = "crlf"
	FaultNoSpace              Fault = "no_space"
	FaultDoubleStop           Fault = "double_stop"
	FaultUnaskedThinking      Fault = "unasked_thinking"
)

// How slowly an answer goes out, in real time.
type Pace struct {
	// The wait before the status and the headers.
	DelayMs *float64 `wire:"delay_ms,optional" min:"0" max:"86400000"`

	// The wait before each delta of a stream.
	DeltaMs *float64 `wire:"delta_ms,optional" min:"0" max:"86400000"`

	// Each wait varies by up to this share of itself, the same way on every run.
	Jitter *float64 `wire:"jitter,optional" min:"0" max:"1"`

	// Characters in each delta. By default a few words.
	DeltaSize int `wire:"delta_size,optional" min:"1"`

	Extra zerolayer.Extra `wire:",extra"`
}

func (v Pace) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *Pace) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// One answer. A turn that names no content gets the default reply, with its faults and its
// pace.
type Turn struct {
	// The text of a signed thinking block, which comes first.
	Thinking string `wire:"thinking,optional"`

	// Blocks as the API sends them, after thinking. The mock signs thinking blocks itself.
	Content []zerolayer.ContentBlock `wire:"content,optional"`

	// A text block, after content.
	Text string `wire:"text,optional"`

	// A text block that holds this value as JSON, in place of text.
	JSON any `wire:"json,optional"`

	// Calls to the request's tools. Those to server tools come before text, and the others last.
	ToolCalls []ToolCall `wire:"tool_calls,optional"`

	// By default tool_use after a call, and otherwise end_turn. A turn that stops with pause_turn
	// is not taken for a prefill when it comes back.
	StopReason zerolayer.StopReason `wire:"stop_reason,optional"`

	// Ends the answer with the stop reason refusal.
	Refusal *Refusal `wire:"refusal,optional"`

	// Counts to report in place of the estimates.
	Usage *ScriptedUsage `wire:"usage,optional"`

	// Answers with an error. With the fault error_event, it comes inside the stream. That fault
	// alone sends overloaded_error.
	Error *Failure `wire:"error,optional"`

	// Ways to break the answer. Without a stream, error_event is a plain error, and the other
	// breaks come half way through the JSON.
	Faults []Fault `wire:"faults,optional"`

	// How many events go out before a fault breaks the stream. By default half of them, and for
	// close all but message_stop.
	AfterEvents *int `wire:"after_events,optional" min:"0"`

	// How slowly this answer goes out.
	Pace *Pace `wire:"pace,optional"`

	// More headers for the answer.
	Headers map[string]string `wire:"headers,optional" pattern:"^[ -~]*$"`

	// How many requests it answers. By default one, but a rule's last turn goes on answering.
	Times int `wire:"times,optional" min:"1"`

	Extra zerolayer.Extra `wire:",extra"`
}

func (v Turn) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *Turn) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// A string stands for a turn with that text.
//
// TurnOrText is one of:
//   - [String]
//   - [*Turn]
//   - [Raw]
type TurnOrText interface {
	isTurnOrText()
}

func (String) isTurnOrText() {}
func (*Turn) isTurnOrText()  {}
func (Raw) isTurnOrText()    {}

type Rule struct {
	// Names the rule in errors and in the journal.
	Name string `wire:"name,optional"`

	// Without it, the rule fits every request.
	When *Match `wire:"when,optional"`

	// Answers, in order. Each API key goes through them on its own. A last turn that calls tools
	// does not answer a request that brings results, unless the rule's conditions ask for results.
	Turns []TurnOrText `wire:"turns" minItems:"1"`

	// After the last turn, starts again from the first.
	Cycle *bool `wire:"cycle,optional"`

	// A test may end without using it.
	Optional *bool `wire:"optional,optional"`

	Extra zerolayer.Extra `wire:",extra"`
}

func (v Rule) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *Rule) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type Unmatched string

const (
	UnmatchedError   Unmatched = "error"
	UnmatchedDefault Unmatched = "default"
)

// Token buckets for each API key, which refill on the mock's clock. Each limit is for a minute.
type RateLimits struct {
	// Requests in a minute.
	Requests int `wire:"requests,optional" min:"1"`

	// Input tokens in a minute. Cache reads do not count.
	InputTokens int `wire:"input_tokens,optional" min:"1"`

	// Output tokens in a minute.
	OutputTokens int `wire:"output_tokens,optional" min:"1"`

	Extra zerolayer.Extra `wire:",extra"`
}

func (v RateLimits) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *RateLimits) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Faults at random. One seed gives each API key the same faults on every run.
type Chaos struct {
	// The share of message requests that get an error or a fault.
	Rate float64 `wire:"rate" min:"0" max:"1"`

	// Chooses which requests those are.
	Seed *int `wire:"seed,optional"`

	// The errors to draw from. With neither list, it draws from 429, 500, 529, error_event, close,
	// cut, pings, unknown_event, split_chunks, crlf, no_space and double_stop.
	Statuses []int `wire:"statuses,optional" min:"400" max:"599"`

	// The faults to draw from.
	Faults []Fault `wire:"faults,optional"`

	Extra zerolayer.Extra `wire:",extra"`
}

func (v Chaos) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *Chaos) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Slows batches, which otherwise end by the first poll.
type BatchPace struct {
	// How many polls find the batch still in progress.
	Polls *int `wire:"polls,optional" min:"0"`

	// How long it takes on the mock's clock. Past a day, its requests expire.
	Seconds *float64 `wire:"seconds,optional" min:"0"`

	Extra zerolayer.Extra `wire:",extra"`
}

func (v BatchPace) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *BatchPace) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type ScriptedFile struct {
	// The id by which requests name the file.
	ID string `wire:"id" minLength:"1"`

	// Its extension gives the media type, unless mime_type does.
	Filename string `wire:"filename"`

	// The media type.
	MimeType string `wire:"mime_type,optional" pattern:"^[!-~]+/[ -~]+$"`

	// The content. Without it or base64, the file is empty.
	Text string `wire:"text,optional"`

	// The content, for a binary file.
	Base64 string `wire:"base64,optional" pattern:"^[A-Za-z0-9+/\\s]*=?=?\\s*$"`

	// Repeats the content so often, which makes a large download from a small script.
	Repeat int `wire:"repeat,optional" min:"1"`

	Extra zerolayer.Extra `wire:",extra"`
}

func (v ScriptedFile) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *ScriptedFile) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// Tells the mock what to answer, and how to fail.
type Script struct {
	// The JSON Schema of this file, for editors.
	Schema string `wire:"$schema,optional"`

	// The version of this file format.
	Version int `wire:"version" min:"1" max:"1"`

	// The first rule that fits a request, and has a turn left, answers it.
	Rules []Rule `wire:"rules,optional"`

	// The text of the default reply. It also replaces a default reply's JSON, if it is itself JSON.
	Reply string `wire:"reply,optional"`

	// What a request gets when rules script content and none answers it. By default error, unless
	// reply is set. error is a 400 that names the nearest rule, and default is the default reply.
	Unmatched Unmatched `wire:"unmatched,optional"`

	// The pace of every turn that has none of its own.
	Pace *Pace `wire:"pace,optional"`

	// Answers then carry the anthropic-ratelimit-* headers, and a 429 has retry-after.
	RateLimits *RateLimits `wire:"rate_limits,optional"`

	// Breaks answers at random. A scripted turn that it breaks is kept for the retry.
	Chaos *Chaos `wire:"chaos,optional"`

	// How long batches take.
	Batches *BatchPace `wire:"batches,optional"`

	// The text of every compaction block that the mock writes.
	Summary string `wire:"summary,optional" minLength:"1"`

	// Files that each key has from the start and can download, as if a tool had made them.
	Files []ScriptedFile `wire:"files,optional"`

	// Lets a message name files and skills that the mock has never seen.
	TrustIds *bool `wire:"trust_ids,optional"`

	// Refuses a model or a beta that the mock does not know, as the API does. By default one that
	// may simply be new is accepted, with a warning in the journal.
	Strict *bool `wire:"strict,optional"`

	Extra zerolayer.Extra `wire:",extra"`
}

func (v Script) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *Script) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type RefusedRequest struct {
	// Its id in the journal. One that a gateway in front of the mock refused has no entry there.
	ID int64 `wire:"id"`

	// The value of error.details.error_code.
	Code string `wire:"code"`

	Message string          `wire:"message"`
	Extra   zerolayer.Extra `wire:",extra"`
}

func (v RefusedRequest) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *RefusedRequest) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type MockState struct {
	// The time on the mock's clock.
	Now string `wire:"now"`

	// Each rule with turns that no request has used.
	Unused []string `wire:"unused"`

	// The first 100 requests that the mock refused, though no script told it to.
	Refused []RefusedRequest `wire:"refused"`

	Extra zerolayer.Extra `wire:",extra"`
}

func (v MockState) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *MockState) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type AdvanceParams struct {
	Seconds float64         `wire:"seconds" min:"0" max:"315360000"`
	Extra   zerolayer.Extra `wire:",extra"`
}

func (v AdvanceParams) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *AdvanceParams) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type JournalParams struct {
	// Lists only entries whose id is greater.
	Since *int64 `wire:"since,optional" min:"0"`

	// 100 if left out.
	Limit int `wire:"limit,optional" min:"1" max:"1000"`

	Extra zerolayer.Extra `wire:",extra"`
}

func (v JournalParams) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *JournalParams) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type JournalResponse struct {
	Status  int               `wire:"status"`
	Headers map[string]string `wire:"headers"`

	// What has been sent so far.
	Body string `wire:"body"`

	// The body parsed, where it is JSON. For a stream that has ended well, its message.
	JSON json.RawMessage `wire:"json,optional"`

	// The events of a stream.
	Events []json.RawMessage `wire:"events,optional"`

	// Nothing more will be sent.
	Done bool `wire:"done"`

	Extra zerolayer.Extra `wire:",extra"`
}

func (v JournalResponse) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *JournalResponse) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// One request and its answer.
type JournalEntry struct {
	// Counts up from 1, across all keys.
	ID int64 `wire:"id"`

	Time string `wire:"time"`

	// Tells API keys apart without showing them. Empty for a request with no key.
	Caller string `wire:"caller"`

	Method string `wire:"method"`

	// The path and the query.
	URL string `wire:"url"`

	// Credentials are redacted.
	Headers map[string]string `wire:"headers"`

	// As it was sent, less any compression and any MCP token.
	Body string `wire:"body"`

	// The body parsed, where it is JSON.
	Request json.RawMessage `wire:"request,optional"`

	// What the checker and the mock found.
	Diagnostics []Finding `wire:"diagnostics"`

	// The rule that answered.
	Rule string `wire:"rule,optional"`

	// Absent until the status is sent.
	Response *JournalResponse `wire:"response,optional"`

	// A body was too large for the journal, which kept its start.
	Truncated bool `wire:"truncated"`

	// The caller closed the connection before the answer was whole. If none had begun, there is no
	// response.
	CallerLeft bool `wire:"caller_left,optional"`

	Extra zerolayer.Extra `wire:",extra"`
}

func (v JournalEntry) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *JournalEntry) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type JournalPage struct {
	Data    []JournalEntry  `wire:"data"`
	HasMore bool            `wire:"has_more"`
	Extra   zerolayer.Extra `wire:",extra"`
}

func (v JournalPage) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *JournalPage) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type CacheMiss struct {
	// The request's id in the journal.
	ID int64 `wire:"id"`

	// As zerolayer cache names it, such as system_changed.
	Reason string `wire:"reason"`

	// The first place that differs.
	Path string `wire:"path"`

	// Those, with a diff, the loss, and what to change.
	Message string `wire:"message"`

	Extra zerolayer.Extra `wire:",extra"`
}

func (v CacheMiss) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CacheMiss) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

type CacheMisses struct {
	Data  []CacheMiss     `wire:"data"`
	Extra zerolayer.Extra `wire:",extra"`
}

func (v CacheMisses) MarshalJSON() ([]byte, error) {
	return codec.Marshal(v)
}

func (v *CacheMisses) UnmarshalJSON(data []byte) error {
	return codec.Unmarshal(data, v)
}

// String is a string as a member of a union.
type String string

// StringList is a list as a member of a union.
type StringList []string

// Raw is JSON text as a member of any union. It holds what this version of the SDK does not
// know, and is sent as it is.
type Raw []byte

func (r Raw) MarshalJSON() ([]byte, error) {
	return codec.Marshal(r)
}

func init() {
	codec.Enum(
		FindingSeverityError,
		FindingSeverityWarning,
	)
	codec.Union[TextMatch](
		String(""),
		StringList(nil),
		(*TextPattern)(nil),
		Raw(nil),
	)
	codec.Enum(
		FaultErrorEvent,
		FaultClose,
		FaultCut,
		FaultStall,
		FaultCloseAfterServerTool,
		FaultTruncatedToolInput,
		FaultEmptyToolInput,
		FaultSignatureOnly,
		FaultNoContent,
		FaultPings,
		FaultUnknownEvent,
		FaultUnknownBlock,
		FaultUnknownDelta,
		FaultSplitChunks,
		FaultCrlf,
		FaultNoSpace,
		FaultDoubleStop,
		FaultUnaskedThinking,
	)
	codec.Union[TurnOrText](
		String(""),
		(*Turn)(nil),
		Raw(nil),
	)
	codec.Enum(
		UnmatchedError,
		UnmatchedDefault,
	)
}
