package zerolayer_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"reflect"
	"strings"
	"testing"

	"zerolayer"
)

const key = "sk-test-0123456789"

func ask(text string) zerolayer.MessageCreateParams {
	return zerolayer.MessageCreateParams{
		Model:     zerolayer.ModelClaudeSonnet5_5,
		MaxTokens: 256,
		Messages:  []zerolayer.MessageParam{zerolayer.UserText(text)},
	}
}

type transport func(*http.Request) (*http.Response, error)

func (f transport) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

// answering returns a client whose first request gets this body from memory.
func answering(body io.Reader, opts ...zerolayer.Option) *zerolayer.Client {
	closer, ok := body.(io.ReadCloser)
	if !ok {
		closer = io.NopCloser(body)
	}
	reply := transport(func(*http.Request) (*http.Response, error) {
		return &http.Response{StatusCode: 200, Body: closer}, nil
	})
	opts = append(opts, zerolayer.WithAPIKey(key), zerolayer.WithHTTPClient(&http.Client{Transport: reply}))
	return must(zerolayer.NewClient("http://127.0.0.1:1", opts...))
}

const start = `{"type":"message_start","message":{"type":"message","role":"assistant","content":[],"usage":{"input_tokens":7,"output_tokens":1}}}`

func frames(events ...string) string {
	return "data: " + strings.Join(events, "\n\ndata: ") + "\n\n"
}

func streamOf(t *testing.T, events ...string) *zerolayer.Stream {
	return must(answering(strings.NewReader(frames(events...))).Messages.Stream(t.Context(), ask("Hi")))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wantCode(t *testing.T, err error, code string) *zerolayer.Error {
	t.Helper()
	var e *zerolayer.Error
	if !errors.As(err, &e) || e.Code != code {
		t.Fatalf("got the error %v, want the code %s", err, code)
	}
	return e
}

// wantJSON compares values, with no number rounded.
func wantJSON(t *testing.T, got any, want string) {
	t.Helper()
	parse := func(data []byte) (value any) {
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.UseNumber()
		if err := decoder.Decode(&value); err != nil {
			t.Fatal(err)
		}
		return value
	}
	if data := must(json.Marshal(got)); !reflect.DeepEqual(parse(data), parse([]byte(want))) {
		t.Errorf("\n got %.2000s\nwant %.2000s", data, want)
	}
}
