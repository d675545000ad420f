package zerolayer_test

import (
	"cmp"
	"encoding/json"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"zerolayer"
)

func TestRequestsAreWrittenAsTheAPIWantsThem(t *testing.T) {
	params := ask("Hi")
	params.Temperature = zerolayer.Ptr(0.0)
	params.System = zerolayer.TextBlockParamList{{Text: "Be brief.", CacheControl: &zerolayer.CacheControlEphemeral{}}}
	params.Tools = []zerolayer.ToolUnion{&zerolayer.Tool{Name: "f"}, &zerolayer.WebSearchTool20250305{}, zerolayer.Raw(`{"type": "new"}`)}
	params.Extra = zerolayer.Extra{"future": []int{1}, "container": nil, "model": "loses"}
	wantJSON(t, params, `{"model":"claude-sonnet-5-5","max_tokens":256,"messages":[{"role":"user","content":"Hi"}],
		"temperature":0,"system":[{"type":"text","text":"Be brief.","cache_control":{"type":"ephemeral"}}],
		"tools":[{"name":"f","input_schema":{"type":"object"}},{"type":"web_search_20250305","name":"web_search"},{"type":"new"}],
		"future":[1],"container":null}`)
}

// Whatever object is read as a request or as an answer is written back as it came.
func FuzzRoundTrip(f *testing.F) {
	for _, seed := range []string{
		`{}`,
		`{"model":"","max_tokens":0,"temperature":0,"stop_sequences":[],"metadata":{},"container":null,"inference_geo":""}`,
		`{"model":7,"max_tokens":1.5,"messages":{},"tools":[null,3,{"type":null,"name":"f"},{"type":"custom"}],"top_k":1e400}`,
		`{ "messages" : [ { "content" : [ {"text":"a\\\"\\\\","type":"text"} , {"type":"new","n":12345678901234567890} ], "role":"user" } ] }`,
		`{"content":[{"type":"tool_use","input":{"n":12345678901234567890}},{"type":"text","citations":null}],"stop_reason":"new"}`,
		`{"usage":{"input_tokens":null,"cache_read_input_tokens":0,"joules":2.5},"role":"narrator","\u005f_proto__":{"a":"\ud83d\udc4b"}}`,
		`{"context_params":{"a":false,"b":"","c":[1]},"tool_choice":"auto","system":[7]}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var plain map[string]any
		if json.Unmarshal([]byte(text), &plain) != nil || plain == nil {
			_ = new(zerolayer.Message).UnmarshalJSON([]byte(text)) // It must only not panic.
			return
		}
		// Written by encoding/json, it has no repeated key.
		for _, typed := range []any{new(zerolayer.MessageCreateParams), new(zerolayer.Message)} {
			var back map[string]any
			must(0, json.Unmarshal([]byte(text), typed))
			must(0, json.Unmarshal(must(json.Marshal(plain)), typed))
			must(0, json.Unmarshal(must(json.Marshal(typed)), &back))
			if !reflect.DeepEqual(back, plain) {
				t.Errorf("%T gave back %v", typed, back)
			}
		}
	})
}

func TestWhatIsUnknownCanBeReadAndStored(t *testing.T) {
	const blocks = `[{"type":"hologram","n":12345678901234567890},{"type":"text","text":"Hi.","mood":"calm"}]`
	body := `{"type":"message","content":` + blocks + `,"stop_reason":"bored"}`
	message := must(answering(strings.NewReader(body)).Messages.Create(t.Context(), ask("Hi")))
	if zerolayer.TypeOf(message.Content[0]) != "hologram" || message.StopReason != "bored" || message.Text() != "Hi." {
		t.Errorf("got %+v", message)
	}
	wantJSON(t, message.Content[1].(*zerolayer.TextBlock).Extra["mood"], `"calm"`)

	stored := must(json.Marshal([]zerolayer.MessageParam{message.ToParam()}))
	wantJSON(t, must(zerolayer.UnmarshalMessages(stored)), `[{"role":"assistant","content":`+blocks+`}]`)
}

func TestParamsThatAreNotJSONAreRefusedByPlace(t *testing.T) {
	params := ask("Hi")
	params.Messages = append(params.Messages, zerolayer.User(&zerolayer.ToolUseBlockParam{Input: math.NaN()}))
	_, err := answering(nil).Messages.Create(t.Context(), params)
	if e := wantCode(t, err, zerolayer.CodeInvalidParams); !strings.Contains(e.Message, "messages.1.content.0.input: ") {
		t.Error(e)
	}
}

func TestValidate(t *testing.T) {
	params := zerolayer.MessageCreateParams{
		MaxTokens: -1,
		Messages: []zerolayer.MessageParam{
			nil,
			&zerolayer.UserMessageParam{},
			zerolayer.User(&zerolayer.ToolUseBlockParam{ID: "a b", Input: 3}, zerolayer.Raw(`{"type":"new"}`), zerolayer.Raw(`{`)),
		},
		Speed:       "ludicrous",
		Temperature: zerolayer.Ptr(1.5),
		Fallbacks:   zerolayer.String("other"),
		Extra:       zerolayer.Extra{"future": 1, "top_k": "many", "metadata": nil},
	}
	var got []string
	for _, fault := range wantCode(t, params.Validate(), zerolayer.CodeInvalidParams).Faults {
		got = append(got, fault.Error())
	}
	want := []string{
		"model: is required",
		"messages.0: must not be nil",
		"messages.1.content: is required",
		"messages.2.content.0.id: must match ^[a-zA-Z0-9_-]+$",
		"messages.2.content.0.name: must have at least 1 character(s)",
		"messages.2.content.0.input: must be an object",
		"messages.2.content.2: is not JSON",
		`speed: must be one of ["standard" "fast"]`,
		"max_tokens: must be at least 0",
		"metadata: must not be null",
		"temperature: must be at most 1",
		"top_k: has a value of the wrong type",
		`fallbacks: must be one of ["default"]`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got:\n%s", strings.Join(got, "\n"))
	}
}

func TestValidatePassesWhatTheAPIAccepts(t *testing.T) {
	for line := range strings.Lines(string(must(os.ReadFile("../../fixtures/cases/requests.jsonl")))) {
		var c struct {
			ID, Verdict string
			Request     zerolayer.MessageCreateParams
		}
		if err := json.Unmarshal([]byte(line), &c); c.Verdict == "accept" {
			if err := cmp.Or(err, c.Request.Validate()); err != nil {
				t.Errorf("%s: %v", c.ID, err)
			}
		}
	}
}
