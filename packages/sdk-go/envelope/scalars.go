package envelope

import (
	"bytes"
	"math"
	"strconv"

	"google.golang.org/protobuf/encoding/protowire"

	"zerolayer/internal/codec"
)

// scalar is a mapping with no parts.
type scalar struct {
	wire  protowire.Type
	holds func(value []byte) bool
	// payload appends what follows the field's tag.
	payload func(out, value []byte) []byte
}

func (s scalar) fits(value []byte) bool { return s.holds(value) }

func (s scalar) put(_ *encoder, out []byte, number protowire.Number, value []byte) []byte {
	return s.payload(protowire.AppendTag(out, number, s.wire), value)
}

// isZero tells whether a value is Protobuf's default, which a required field need not send.
func (s scalar) isZero(value []byte) bool {
	return len(bytes.Trim(s.payload(nil, value), "\x00")) == 0
}

// The gateway reads numbers as doubles, so a larger integer travels as text.
const maxSafeInteger = 1<<53 - 1

var (
	pbString = scalar{protowire.BytesType, is(codec.String), func(out, value []byte) []byte {
		return protowire.AppendBytes(out, codec.Unquote(value))
	}}
	pbBoolean = scalar{protowire.VarintType, is(codec.Boolean), func(out, value []byte) []byte {
		return protowire.AppendVarint(out, protowire.EncodeBool(value[0] == 't'))
	}}
	pbNumber = scalar{protowire.Fixed64Type, isDouble, func(out, value []byte) []byte {
		n, _ := strconv.ParseFloat(string(value), 64)
		return protowire.AppendFixed64(out, math.Float64bits(n))
	}}
	pbInt32      = integer(math.MinInt32, math.MaxInt32)
	pbInt64      = integer(-maxSafeInteger, maxSafeInteger)
	pbJSON       = scalar{protowire.BytesType, func([]byte) bool { return true }, appendJSON}
	pbJSONObject = scalar{protowire.BytesType, is(codec.Object), appendJSON}
)

func is(kind codec.Kind) func([]byte) bool {
	return func(value []byte) bool { return codec.KindOf(value) == kind }
}

func isDouble(value []byte) bool {
	n, err := strconv.ParseFloat(string(value), 64)
	return err == nil && math.Abs(n) <= maxSafeInteger
}

func appendJSON(out, value []byte) []byte {
	return protowire.AppendBytes(out, appendBytes(nil, jsonText, value))
}

func integer(least, most int64) scalar {
	holds := func(value []byte) bool {
		n, err := strconv.ParseInt(string(value), 10, 64)
		return err == nil && n >= least && n <= most
	}
	return scalar{protowire.VarintType, holds, func(out, value []byte) []byte {
		n, _ := strconv.ParseInt(string(value), 10, 64)
		return protowire.AppendVarint(out, uint64(n))
	}}
}

func enum(numbers map[string]uint64) scalar {
	holds := func(value []byte) bool { return numbers[textOf(value)] != 0 }
	return scalar{protowire.VarintType, holds, func(out, value []byte) []byte {
		return protowire.AppendVarint(out, numbers[textOf(value)])
	}}
}

// constant is a string that can have only one value, which therefore need not be sent.
func constant(only string) scalar {
	holds := func(value []byte) bool { return textOf(value) == only }
	return scalar{protowire.BytesType, holds, func(out, _ []byte) []byte {
		return protowire.AppendBytes(out, nil)
	}}
}

// textOf returns the text of a string, and "" for any other value.
func textOf(value []byte) string {
	if codec.KindOf(value) != codec.String {
		return ""
	}
	return string(codec.Unquote(value))
}
