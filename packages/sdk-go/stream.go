package zerolayer

import (
	"context"
	"iter"

	"zerolayer/internal/sse"
)

// Stream is an answer as it is written. Range over Events or Text once, call Message, or both.
//
// It holds a connection until it has been read to its end, it fails, a range over it is left
// early, its context ends, or it is closed. Only Close may be called from another goroutine.
// The stream starts no goroutine to read ahead.
type Stream struct {
	attempt *attempt
	frames  *sse.Reader
	message accumulator
	begun   bool
	err     error
}

func openStream(ctx context.Context, c *Client, call call, opts []Option) (*Stream, error) {
	r, err := c.prepare(call, opts)
	if err != nil {
		return nil, err
	}
	a, err := r.open(ctx, "html", "json")
	if err != nil {
		return nil, err
	}
	return &Stream{attempt: a, frames: sse.NewReader(a, maxBodyBytes)}, nil
}

// Events yields every event but pings. A failure, such as an error event or an end before
// message_stop, is the last pair. Leaving the loop early cancels the request.
func (s *Stream) Events() iter.Seq2[MessageStreamEvent, error] {
	return sequence(func(yield func(MessageStreamEvent) bool) error {
		if s.begun {
			return newError(CodeStreamConsumed, nil, "the stream has already been read; range over it once, before Message")
		}
		s.begun = true
		defer s.Close()
		for !s.message.stopped {
			event, err := s.next()
			if err != nil || !yield(event) {
				return err
			}
		}
		return nil
	})
}

// Text yields the pieces of the text blocks, and otherwise works as Events does.
func (s *Stream) Text() iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		for event, err := range s.Events() {
			if text := textOf(event); (text != "" || err != nil) && !yield(text, err) {
				return
			}
		}
	}
}

// Message reads what is left, and returns the whole message.
func (s *Stream) Message() (*Message, error) {
	s.begun = true
	for !s.message.stopped {
		if _, err := s.next(); err != nil {
			return nil, err
		}
	}
	return s.message.Message, nil
}

// Snapshot returns the message up to the latest event, also after a failure. It is nil before
// message_start, and from then on one value that grows in place. A call gets its Input when its
// block stops; until then, see PartialInput.
func (s *Stream) Snapshot() *Message { return s.message.Message }

// PartialInput returns as much as has come of the input of the call in a block, unfinished strings
// included, or nil if nothing has. Numbers are [encoding/json.Number].
//
// It is one map that grows in place, so reading it at every delta takes linear time. Do not change it.
func (s *Stream) PartialInput(index int) map[string]any { return s.message.partialInput(index) }

// Close cancels the request if it has not ended. It always returns nil.
func (s *Stream) Close() error {
	s.attempt.close()
	return nil
}

// next reads an event and makes it part of the message.
func (s *Stream) next() (MessageStreamEvent, error) {
	if s.err != nil {
		return nil, s.err
	}
	event, err := s.readEvent()
	if err == nil {
		err = s.message.add(event)
	}
	if err != nil {
		s.err = s.attempt.fail(err)
		return nil, s.err
	}
	if s.message.stopped {
		s.attempt.finish()
	}
	return event, nil
}

func textOf(event MessageStreamEvent) string {
	switch event := event.(type) {
	case *ContentBlockDeltaEvent:
		if delta, ok := event.Delta.(*TextDelta); ok {
			return delta.Text
		}
	case *ContentBlockStartEvent:
		// A server may put the first of the text in the block's start.
		if block, ok := event.ContentBlock.(*TextBlock); ok {
			return block.Text
		}
	}
	return ""
}
