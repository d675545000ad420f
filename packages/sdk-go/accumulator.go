package zerolayer

import (
	"errors"
	"slices"
	"strings"

	"zerolayer/internal/codec"
	"zerolayer/internal/partial"
)

// accumulator builds a message from its events, and changes none of them.
type accumulator struct {
	*Message
	stopped bool
	// drafts has one for each block of the content.
	drafts []*draft
	// broken is set if the input of a call for the caller never became JSON.
	broken error
}

// draft is what the deltas of one block add up to.
type draft struct {
	text   strings.Builder
	input  partial.JSON
	closed bool
}

func (a *accumulator) add(event MessageStreamEvent) error {
	switch event := event.(type) {
	case *StreamErrorEvent:
		return errorFrom(event.Error)
	case *MessageStartEvent:
		return a.start(event)
	}
	if a.Message == nil {
		return nil
	}
	switch event := event.(type) {
	case *ContentBlockStartEvent:
		return a.startBlock(event)
	case *ContentBlockDeltaEvent:
		return a.applyDelta(event)
	case *ContentBlockStopEvent:
		return a.stopBlock(event)
	case *MessageDeltaEvent:
		// Counts are running totals, so they replace. A null brings no news. Only the blocks' own
		// events change the content.
		return errors.Join(
			codec.Overlay(a.Message, event, "type", "delta", "usage", "content"),
			codec.Overlay(a.Message, event.Delta, "content"),
			a.overlayUsage(event),
		)
	case *MessageStopEvent:
		return a.stop()
	}
	return nil
}

func (a *accumulator) overlayUsage(event *MessageDeltaEvent) error {
	// With no usage in the event, its zeros are not counts.
	if _, unusable := event.Extra["usage"]; unusable {
		return nil
	}
	return codec.Overlay(&a.Usage, event.Usage)
}

func (a *accumulator) start(event *MessageStartEvent) (err error) {
	if _, unusable := event.Extra["message"]; unusable || a.Message != nil {
		return invalidStream("a message_start that is its second, or has no message")
	}
	if a.Message, err = codec.Convert[*Message](event.Message); err != nil {
		return err
	}
	for range a.Content {
		a.drafts = append(a.drafts, new(draft))
	}
	return nil
}

func (a *accumulator) startBlock(event *ContentBlockStartEvent) error {
	block, err := codec.Convert[ContentBlock](event.ContentBlock)
	if err != nil || block == nil {
		return invalidStream("a content_block_start with no block")
	}
	a.Content, a.drafts = append(a.Content, block), append(a.drafts, new(draft))
	a.IncompleteContent = a.IncompleteContent[:0]
	if fallback, ok := block.(*FallbackBlock); ok {
		a.Model = fallback.To.Model
	}
	return nil
}

func (a *accumulator) has(index int) bool { return index >= 0 && index < len(a.drafts) }

func (a *accumulator) applyDelta(event *ContentBlockDeltaEvent) error {
	if _, unusable := event.Extra["index"]; unusable || event.Delta == nil {
		return invalidStream("a content_block_delta that lacks its fields")
	}
	if !a.has(event.Index) {
		return invalidStream("a delta for block %d, which has not started", event.Index)
	}
	d := a.drafts[event.Index]
	switch block := a.Content[event.Index].(type) {
	case *TextBlock:
		switch delta := event.Delta.(type) {
		case *TextDelta:
			d.extend(&block.Text, delta.Text)
		case *CitationsDelta:
			block.Citations = append(block.Citations, delta.Citation)
		}
	case *ThinkingBlock:
		switch delta := event.Delta.(type) {
		case *ThinkingDelta:
			d.extend(&block.Thinking, delta.Thinking)
		case *SignatureDelta:
			block.Signature = delta.Signature
		}
	case *CompactionBlock:
		if delta, ok := event.Delta.(*CompactionDelta); ok {
			return codec.Overlay(block, delta, "type")
		}
	default:
		if delta, ok := event.Delta.(*InputJSONDelta); ok {
			d.input.Append(delta.PartialJSON)
		}
	}
	return nil
}

// extend adds to a block's text without copying what it has.
func (d *draft) extend(text *string, piece string) {
	if d.text.Len() == 0 {
		d.text.WriteString(*text)
	}
	d.text.WriteString(piece)
	*text = d.text.String()
}

func (a *accumulator) stopBlock(event *ContentBlockStopEvent) error {
	i := event.Index
	if !a.has(i) {
		return nil
	}
	if !event.Incomplete {
		return a.closeCall(i)
	}
	a.IncompleteContent = toIncomplete(a.Content[i], string(a.drafts[i].input.Text()))
	a.Content, a.drafts = slices.Delete(a.Content, i, i+1), slices.Delete(a.drafts, i, i+1)
	return nil
}

func (a *accumulator) stop() error {
	for i := range a.drafts {
		if err := a.closeCall(i); err != nil {
			return err
		}
	}
	// A cut-off turn says so itself. This one would have its tool run on half the arguments.
	if a.broken != nil && a.StopReason == StopReasonToolUse {
		return a.broken
	}
	a.stopped = true
	return nil
}
