package zerolayer

import (
	"strings"

	"zerolayer/internal/codec"
)

// UserText returns a user turn of plain text.
func UserText(text string) MessageParam { return &UserMessageParam{Content: String(text)} }

// AssistantText returns an assistant turn of plain text.
func AssistantText(text string) MessageParam { return &AssistantMessageParam{Content: String(text)} }

// User returns a user turn of blocks.
func User(blocks ...ContentBlockParam) MessageParam {
	return &UserMessageParam{Content: ContentBlockParamList(blocks)}
}

// Text joins the text of the message's text blocks.
func (m *Message) Text() string {
	var text strings.Builder
	for _, block := range m.Content {
		if block, ok := block.(*TextBlock); ok {
			text.WriteString(block.Text)
		}
	}
	return text.String()
}

// ToolCalls returns the calls that are the caller's to run.
func (m *Message) ToolCalls() []*ToolUseBlock {
	var calls []*ToolUseBlock
	for _, block := range m.Content {
		if call, ok := block.(*ToolUseBlock); ok {
			calls = append(calls, call)
		}
	}
	return calls
}

// ToParam returns the message as a turn of the history, with its thinking, its signatures and all
// that the SDK does not know. The turn is a copy, whose Content is a [ContentBlockParamList].
func (m *Message) ToParam() *AssistantMessageParam {
	blocks, err := codec.Convert[ContentBlockParamList](m.Content)
	if err != nil {
		// Someone put what is not JSON in a block. Sending the turn will say so.
		return &AssistantMessageParam{Extra: Extra{"content": m.Content}}
	}
	return &AssistantMessageParam{Content: blocks}
}

// liftBlocks gives an answer in the context version the usual shape. There, content is only what
// Text returns.
func (m *Message) liftBlocks() {
	blocks, ok := m.Extra["blocks"]
	if !ok || m.Content != nil {
		return
	}
	if content, err := codec.Convert[[]ContentBlock](blocks); err == nil {
		m.Content = content
		delete(m.Extra, "blocks")
		delete(m.Extra, "content")
	}
}
