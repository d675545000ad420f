package zerolayer_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"zerolayer"
)

// recording is a real exchange with Anthropic's API. test/sdk.test.ts writes them, and gives each
// stream the message that the TypeScript SDK makes of it as its Response.
type recording struct {
	Source, SSE       string
	Request, Response json.RawMessage
}

func TestRecordings(t *testing.T) {
	file := os.Getenv("ZEROLAYER_GO_RECORDINGS")
	if file == "" {
		t.Skip("the recordings are not part of this repository")
	}
	var recordings []recording
	must(0, json.Unmarshal(must(os.ReadFile(file)), &recordings))
	for _, r := range recordings {
		t.Run(r.Source, func(t *testing.T) {
			var params zerolayer.MessageCreateParams
			must(0, json.Unmarshal(r.Request, &params))
			wantJSON(t, params, string(r.Request))
			if err := params.Validate(); err != nil {
				t.Error(err)
			}

			var message *zerolayer.Message
			if r.SSE != "" {
				message = must(must(answering(strings.NewReader(r.SSE)).Messages.Stream(t.Context(), params)).Message())
			} else {
				message = must(answering(strings.NewReader(string(r.Response))).Messages.Create(t.Context(), ask("Hi")))
			}
			wantJSON(t, message, string(r.Response))

			var sent struct{ Content json.RawMessage }
			must(0, json.Unmarshal(r.Response, &sent))
			wantJSON(t, message.ToParam().Content, string(sent.Content))
			for _, block := range message.Content {
				if _, unknown := block.(zerolayer.Raw); unknown {
					t.Errorf("the block %s has no type", zerolayer.TypeOf(block))
				}
			}
		})
	}
}
