package zerolayer

import (
	"context"
	"iter"
	"reflect"
	"slices"

	"zerolayer/internal/partial"
	"zerolayer/internal/schema"
)

// Parse gets an answer in the shape of *out, checks it, and stores it there. See [FormatOf] for how
// a type becomes a schema. If an answer came but has no such output, it is returned with the error.
func (s *MessagesService) Parse(ctx context.Context, params MessageCreateParams, out any, opts ...Option) (*Message, error) {
	if _, err := params.askFor(out); err != nil {
		return nil, err
	}
	message, err := s.Create(ctx, params, opts...)
	if err != nil {
		return nil, err
	}
	return message, message.Parse(out)
}

// ParseStream is Parse as a stream. Its Message method fills *out.
func (s *MessagesService) ParseStream(ctx context.Context, params MessageCreateParams, out any, opts ...Option) (*ParsedStream, error) {
	typed, err := params.askFor(out)
	if err != nil {
		return nil, err
	}
	stream, err := s.Stream(ctx, params, opts...)
	if err != nil {
		return nil, err
	}
	return &ParsedStream{stream, out, typed.IsWrapped}, nil
}

// FormatOf returns the format of the type that out points to, for a request that does not go
// through Parse, such as one in a batch. [Message.Parse] reads the answer.
//
// Fields are those that encoding/json fills, and are required unless they are omitempty or omitzero.
// A pointer is nullable, unless its field is optional. A time.Time is a date and time, a big.Int is
// an integer, and a TextUnmarshaler is a string. A type with the method JSONSchema() json.RawMessage
// gives its own schema, which suits a union or a named enum.
//
// A jsonschema tag adds keywords, as in `jsonschema:"description=Days,minimum=1,enum=1,enum=7"`. It
// takes description, title, enum, default, example, format, pattern, minimum, maximum,
// exclusiveMinimum, exclusiveMaximum, multipleOf, minLength, maxLength, minItems, maxItems,
// uniqueItems, and the bare words required and nullable. Defaults are filled in when the answer is
// read, and format is not checked.
func FormatOf(out any) (*JSONOutputFormat, error) {
	typed, err := outputSchema(out)
	if err != nil {
		return nil, err
	}
	return &JSONOutputFormat{Schema: slices.Clone(typed.JSON)}, nil
}

// Parse checks the output of an answer to a request with the format of out, and stores it in *out.
// If out has the method Validate() error, that must pass too. A failure leaves *out as it was.
func (m *Message) Parse(out any) error {
	typed, err := outputSchema(out)
	if err != nil {
		return err
	}
	switch m.StopReason {
	case StopReasonEndTurn, StopReasonStopSequence:
	case StopReasonRefusal:
		return newError(CodeOutputRefused, nil, "the model refused to answer")
	case StopReasonMaxTokens:
		return newError(CodeOutputIncomplete, nil, "the answer stopped for max_tokens before its end; raise MaxTokens")
	default:
		return newError(CodeOutputIncomplete, nil, "the answer stopped for %s before its end", m.StopReason)
	}

	// Text that comes before a tool's block or thinking is not the output.
	var text []byte
	for _, block := range m.Content {
		if block, ok := block.(*TextBlock); ok {
			text = append(text, block.Text...)
		} else {
			text = text[:0]
		}
	}
	if err := readChecked(typed, text, out); err != nil {
		return newError(CodeInvalidOutput, err, "the answer does not fit the schema: %v", err)
	}
	return nil
}

// ParsedStream is a [Stream] whose answer is parsed.
type ParsedStream struct {
	*Stream
	out       any
	isWrapped bool
}

// Message reads what is left, and then works as [MessagesService.Parse] does.
func (s *ParsedStream) Message() (*Message, error) {
	message, err := s.Stream.Message()
	if err != nil {
		return nil, err
	}
	return message, message.Parse(s.out)
}

// PartialOutputs yields the JSON so far after each piece of text, and otherwise works as Events
// does. The value is not checked, and it grows in place. Numbers are [encoding/json.Number].
func (s *ParsedStream) PartialOutputs() iter.Seq2[any, error] {
	return sequence(func(yield func(any) bool) error {
		var written partial.JSON
		for event, err := range s.Events() {
			if err != nil {
				return err
			}
			if start, ok := event.(*ContentBlockStartEvent); ok && TypeOf(start.ContentBlock) != "text" {
				written = partial.JSON{}
			}
			text := textOf(event)
			written.Append(text)
			// An error here means prose, such as a refusal or a remark before a tool call.
			value, err := written.Value()
			if object, _ := value.(map[string]any); s.isWrapped {
				value = object["value"]
			}
			if text != "" && err == nil && value != nil && !yield(value) {
				break
			}
		}
		return nil
	})
}

func (v *MessageCreateParams) askFor(out any) (*schema.Typed, error) {
	typed, err := outputSchema(out)
	if err != nil {
		return nil, err
	}
	var config OutputConfig
	if v.OutputConfig != nil {
		config = *v.OutputConfig
	}
	if config.Format != nil {
		return nil, invalidOption("Parse sets the format itself; leave OutputConfig.Format nil")
	}
	config.Format = &JSONOutputFormat{Schema: typed.JSON}
	v.OutputConfig = &config
	return typed, nil
}

func outputSchema(out any) (*schema.Typed, error) {
	pointer := reflect.ValueOf(out)
	if pointer.Kind() != reflect.Pointer || pointer.IsNil() {
		return nil, invalidOption("the output needs a pointer that is not nil, and got %T", out)
	}
	return schemaFor(pointer.Type().Elem(), schema.Format)
}

func schemaFor(t reflect.Type, use schema.Use) (*schema.Typed, error) {
	typed, err := schema.For(t, use)
	if err != nil {
		return nil, newError(CodeUnsupportedSchema, err, "%s: %v", t, err)
	}
	return typed, nil
}

// readChecked stores what the model wrote in *out, if it passes the schema and any Validate method.
func readChecked(typed *schema.Typed, written []byte, out any) error {
	data, err := typed.Check(written)
	if err != nil {
		return err
	}
	target := reflect.ValueOf(out).Elem()
	fresh := reflect.New(target.Type())
	if err := unmarshalInput(data, fresh.Interface()); err != nil {
		return err
	}
	// The method belongs to the innermost pointer, if the type is itself one.
	pointer := fresh
	for pointer.Elem().Kind() == reflect.Pointer {
		pointer = pointer.Elem()
	}
	if value, ok := pointer.Interface().(interface{ Validate() error }); ok {
		if err := value.Validate(); err != nil {
			return err
		}
	}
	target.Set(fresh.Elem())
	return nil
}
