package zerolayer

import "zerolayer/internal/codec"

// Extra holds the keys of an object that its struct's fields cannot: unknown keys, values of
// another type, and a null, a zero or an absence that the field would not give back. So a value
// that was read is written as it came, except for the order of its keys.
//
// Values that were read are [encoding/json.RawMessage] or [Omit]. To send a key that the SDK does
// not know, set any value that encoding/json can write. A field that is not zero wins over its key.
type Extra = map[string]any

// Omit, as a value in [Extra], leaves a key out.
var Omit any = codec.Omitted{}

// Ptr returns a pointer to v, for optional numbers and booleans. From Go 1.26, new(v) does the same.
func Ptr[T any](v T) *T { return &v }

// TypeOf returns the tag of a block, an event or another member of a union, such as "text". It
// also reads that of a [Raw].
func TypeOf(member any) string { return codec.TypeOf(member) }

// UnmarshalMessages reads a history that encoding/json wrote. That package can read every struct
// of the SDK, but not a bare slice of interfaces.
func UnmarshalMessages(data []byte) (messages []MessageParam, err error) {
	err = codec.Unmarshal(data, &messages)
	return messages, err
}

// String returns the JSON text.
func (r Raw) String() string { return string(r) }
