package zerolayer_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"zerolayer"
)

const (
	textStart = `{"type":"content_block_start","index":0,"content_block":{"type":"text","text":"A"}}`
	textDelta = `{"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"é\n"}}`
	callStart = `{"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"t","name":"f","input":{}}}`
	stop      = `{"type":"message_stop"}`
)

func inputDelta(piece string) string {
	return fmt.Sprintf(`{"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":%q}}`, piece)
}

func TestAnyFramingGivesTheSameText(t *testing.T) {
	plain := frames(start, textStart, textDelta) + ": note\nevent: message_stop\ndata: {\ndata: }\n\n"
	for _, ending := range []string{"\n", "\r\n", "\r"} {
		body := iotest.OneByteReader(strings.NewReader("\ufeff" + strings.ReplaceAll(plain, "\n", ending)))
		stream := must(answering(body).Messages.Stream(t.Context(), ask("Hi")))
		got := ""
		for text, err := range stream.Text() {
			got += must(text, err)
		}
		if whole := must(stream.Message()).Text(); got != "Aé\n" || whole != got {
			t.Errorf("with %q: got %q and %q", ending, got, whole)
		}
	}
}

func TestEventsAreNotChangedAndComeOnce(t *testing.T) {
	usage := `{"type":"message_delta","delta":{"stop_reason":"end_turn","mood":1},"usage":{"input_tokens":null,"output_tokens":9}}`
	sent := []string{start, textStart, textDelta, usage, stop}
	stream := streamOf(t, sent...)
	var events []zerolayer.MessageStreamEvent
	for event, err := range stream.Events() {
		events = append(events, must(event, err))
	}
	wantJSON(t, events, "["+strings.Join(sent, ",")+"]")
	wantJSON(t, stream.Snapshot(), `{"type":"message","role":"assistant","content":[{"type":"text","text":"Aé\n"}],
		"stop_reason":"end_turn","mood":1,"usage":{"input_tokens":7,"output_tokens":9}}`)
	for _, err := range stream.Events() {
		wantCode(t, err, zerolayer.CodeStreamConsumed)
	}
}

func TestABlockThatWasCutShortLeavesTheContent(t *testing.T) {
	message := must(streamOf(t, start, callStart, inputDelta(`{"a`), `{"type":"content_block_stop","index":0,"incomplete":true}`, stop).Message())
	wantJSON(t, []any{message.Content, message.IncompleteContent},
		`[[],[{"type":"incomplete_tool_use","tool_use_id":"t","name":"f","partial_json":"{\"a","toolset_name":null}]]`)
}

func TestAnUnknownCallGetsItsInput(t *testing.T) {
	message := must(streamOf(t, start, strings.Replace(callStart, "tool_use", "new_use", 1), inputDelta(`{"a":1}`), stop).Message())
	wantJSON(t, message.Content, `[{"type":"new_use","id":"t","name":"f","input":{"a":1}}]`)
}

func TestStreamsThatMakeNoSense(t *testing.T) {
	for _, event := range []string{
		start, textDelta, `[]`, `{"type":"content_block_start"}`, `{"type":"content_block_delta","index":0}`,
		strings.Replace(textDelta, "0", "-1", 1), `{"key":"` + key,
	} {
		_, err := streamOf(t, start, event, stop).Message()
		if e := wantCode(t, err, zerolayer.CodeInvalidStream); strings.Contains(e.Error(), key) {
			t.Error(e)
		}
	}
}

// No stream, however wrong, causes a panic or an error of another type.
func FuzzStream(f *testing.F) {
	f.Add(frames(start, textStart, `{"type":"message_delta","content":[],"delta":{"content":[]}}`, textDelta, stop))
	f.Add(frames(start, callStart, inputDelta(`{"a":["b`), `{"type":"content_block_stop","index":0}`, stop))
	f.Add(frames(start, `{"type":"content_block_start","content_block":3}`, inputDelta(`"`), `{"type":"error"}`))
	f.Fuzz(func(t *testing.T, body string) {
		stream := must(answering(strings.NewReader(body)).Messages.Stream(t.Context(), ask("Hi")))
		for _, err := range stream.Events() {
			if stream.PartialInput(0); err != nil && !errors.As(err, new(*zerolayer.Error)) {
				t.Error(err)
			}
		}
		if message := stream.Snapshot(); message != nil {
			must(message.ToParam().MarshalJSON())
		}
	})
}

// Bytes allocated stand in for time, which a busy machine would distort.
func TestLongStreamsCostNoMoreThanTheirLength(t *testing.T) {
	for name, head := range map[string][]string{
		"text":   {textStart, textDelta},
		"string": {callStart, inputDelta(`{"a":"`), inputDelta(`some more words\n`)},
		"list":   {callStart, inputDelta(`{"a":[`), inputDelta(`{"b":[1]},`)},
	} {
		cost := func(deltas int) uint64 {
			events := append([]string{start}, head...)
			for range deltas {
				events = append(events, head[len(head)-1])
			}
			stream := streamOf(t, append(events, stop)...)
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			for _, err := range stream.Events() {
				must(stream.PartialInput(0), err)
			}
			runtime.ReadMemStats(&after)
			return after.TotalAlloc - before.TotalAlloc
		}
		if short, long := cost(1000), cost(10_000); long > 15*short {
			t.Errorf("%s: ten times the deltas took %d bytes, from %d", name, long, short)
		}
	}
}

func TestEveryWayOutClosesTheBody(t *testing.T) {
	read := func(s *zerolayer.Stream) error { _, err := s.Message(); return err }
	for name, leave := range map[string]func(*testing.T, *zerolayer.Stream, context.CancelFunc){
		"break": func(t *testing.T, s *zerolayer.Stream, _ context.CancelFunc) {
			for range s.Events() {
				break
			}
			wantCode(t, read(s), zerolayer.CodeAborted)
		},
		"Close from another goroutine": func(t *testing.T, s *zerolayer.Stream, _ context.CancelFunc) {
			time.AfterFunc(time.Millisecond, func() { s.Close() })
			wantCode(t, read(s), zerolayer.CodeAborted)
		},
		"cancel with nobody reading": func(_ *testing.T, _ *zerolayer.Stream, cancel context.CancelFunc) { cancel() },
		"cancel while reading": func(t *testing.T, s *zerolayer.Stream, cancel context.CancelFunc) {
			time.AfterFunc(time.Millisecond, cancel)
			if err := read(s); !errors.Is(err, context.Canceled) {
				t.Error(err)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			body, closed := endless(frames(start, textStart))
			leave(t, must(answering(body).Messages.Stream(ctx, ask("Hi"))), cancel)
			<-closed
		})
	}
}

func TestAServerThatStaysAfterMessageStopHoldsNobodyUp(t *testing.T) {
	body, closed := endless(frames(start, stop))
	must(must(answering(body).Messages.Stream(t.Context(), ask("Hi"))).Message())
	<-closed
}

// endless is a body that blocks after its text, whatever its context does, until it is closed.
func endless(text string) (_ io.ReadCloser, closed <-chan struct{}) {
	body := &blocking{strings.NewReader(text), make(chan struct{})}
	return body, body.closed
}

type blocking struct {
	text   *strings.Reader
	closed chan struct{}
}

func (b *blocking) Read(p []byte) (int, error) {
	if b.text.Len() > 0 {
		return b.text.Read(p)
	}
	<-b.closed
	return 0, io.ErrClosedPipe
}

func (b *blocking) Close() error {
	close(b.closed)
	return nil
}
