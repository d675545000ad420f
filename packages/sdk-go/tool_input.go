package zerolayer

import (
	"bytes"
	"encoding/json"

	"zerolayer/internal/codec"
)

func (a *accumulator) partialInput(index int) map[string]any {
	if !a.has(index) {
		return nil
	}
	value, _ := a.drafts[index].input.Value() // A bad token is reported when the block stops.
	input, _ := value.(map[string]any)
	return input
}

// closeCall gives a call its input. Where max_tokens cut that off, it has the finished arguments.
func (a *accumulator) closeCall(index int) error {
	d := a.drafts[index]
	input := bytes.TrimSpace(d.input.Text())
	if d.closed || len(input) == 0 {
		return nil
	}
	d.closed = true
	if !json.Valid(input) {
		settled, cause := d.input.Settle()
		broken := newError(CodeInvalidToolInput, cause, "the model's tool input is not valid JSON: %s", excerpt(string(input)))
		broken.Details = ErrorDetails{ErrorCode: broken.Code, Extra: Extra{"partial_json": string(input)}}
		if cause != nil {
			return broken
		}
		if _, forCaller := a.Content[index].(*ToolUseBlock); forCaller {
			a.broken = broken
		}
		if settled == nil {
			return nil
		}
		input, _ = json.Marshal(settled) // It came from JSON.
	}

	switch block := a.Content[index].(type) {
	case *ToolUseBlock:
		block.Input = input
	case *ServerToolUseBlock:
		block.Input = input
	case *MCPToolUseBlock:
		block.Input = input
	case Raw:
		if codec.KindOf(block) == codec.Object && codec.Member(block, "input") != nil {
			a.Content[index] = Raw(codec.WithMember(block, "input", input))
		}
	}
	return nil
}

// toIncomplete is what IncompleteContent says of a block that was cut short. Not every kind has
// such a form.
func toIncomplete(block ContentBlock, input string) []IncompleteContentBlock {
	var cut IncompleteContentBlock
	switch b := block.(type) {
	case *TextBlock:
		cut = &IncompleteTextBlock{Text: b.Text, Citations: append([]TextCitation(nil), b.Citations...)}
	case *ThinkingBlock:
		cut = &IncompleteThinkingBlock{Thinking: b.Thinking}
	case *ToolUseBlock:
		cut = &IncompleteToolUseBlock{ToolUseID: b.ID, Name: b.Name, PartialJSON: input, ToolsetName: b.ToolsetName, Caller: b.Caller}
	case *ServerToolUseBlock:
		cut = &IncompleteServerToolUseBlock{ToolUseID: b.ID, Name: string(b.Name), PartialJSON: input, Caller: b.Caller}
	case *MCPToolUseBlock:
		cut = &IncompleteMCPToolUseBlock{ToolUseID: b.ID, Name: b.Name, PartialJSON: input, ServerName: b.ServerName}
	default:
		return []IncompleteContentBlock{}
	}
	return []IncompleteContentBlock{cut}
}
