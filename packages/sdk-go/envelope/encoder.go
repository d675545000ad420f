package envelope

import "google.golang.org/protobuf/encoding/protowire"

// A mapping says how the JSON values of one type become Protobuf.
type mapping interface {
	// fits tells whether the type can hold a value. An object's keys are not looked at.
	fits(value []byte) bool
	// put appends a value that fits, as the field of this number.
	put(e *encoder, out []byte, number protowire.Number, value []byte) []byte
}

// The fields of the messages in zerolayer/options/v1/json.proto.
const (
	jsonText     = 1
	leftoverPath = 1
	leftoverJSON = 2
)

// encoder collects what the typed fields cannot hold, so that nothing is lost.
type encoder struct {
	// path leads to the value at hand.
	path      []string
	leftovers [][]byte
}

func encode(root *object, leftoversField protowire.Number, value []byte) []byte {
	var e encoder
	out := root.message(&e, value)
	for _, leftover := range e.leftovers {
		out = appendBytes(out, leftoversField, leftover)
	}
	return out
}

// putAt is put for the value under a key or an index of the one at hand.
func (e *encoder) putAt(step string, m mapping, out []byte, number protowire.Number, value []byte) []byte {
	e.path = append(e.path, step)
	out = m.put(e, out, number, value)
	e.path = e.path[:len(e.path)-1]
	return out
}

// leaveOver keeps a key of the object at hand outside the typed fields. Nil says that it is absent.
func (e *encoder) leaveOver(key string, value []byte) {
	var leftover []byte
	for _, step := range append(e.path, key) {
		leftover = appendBytes(leftover, leftoverPath, []byte(step))
	}
	if value != nil {
		leftover = appendBytes(leftover, leftoverJSON, value)
	}
	e.leftovers = append(e.leftovers, leftover)
}

func appendBytes(out []byte, number protowire.Number, data []byte) []byte {
	return protowire.AppendBytes(protowire.AppendTag(out, number, protowire.BytesType), data)
}
