package envelope

import (
	"slices"
	"strconv"

	"google.golang.org/protobuf/encoding/protowire"

	"zerolayer/internal/codec"
)

// list is a repeated field. With an item that does not fit it is a leftover as a whole, so that
// indexes never shift.
type list struct{ item mapping }

func (l list) fits(value []byte) bool {
	return codec.KindOf(value) == codec.Array && !slices.ContainsFunc(slices.Collect(codec.Items(value)), func(item []byte) bool {
		return !l.item.fits(item)
	})
}

func (l list) put(e *encoder, out []byte, number protowire.Number, value []byte) []byte {
	var packed []byte
	for i, item := range slices.Collect(codec.Items(value)) {
		if s, ok := l.item.(scalar); ok && s.wire != protowire.BytesType {
			packed = s.payload(packed, item)
		} else {
			out = e.putAt(strconv.Itoa(i), l.item, out, number, item)
		}
	}
	if packed == nil {
		return out
	}
	return appendBytes(out, number, packed)
}

// dictionary is a map field.
type dictionary struct{ item mapping }

func (d dictionary) fits(value []byte) bool {
	if codec.KindOf(value) != codec.Object {
		return false
	}
	for _, item := range codec.Members(value) {
		if !d.item.fits(item) {
			return false
		}
	}
	return true
}

func (d dictionary) put(e *encoder, out []byte, number protowire.Number, value []byte) []byte {
	const entryKey, entryValue = 1, 2
	for key, item := range codec.Members(value) {
		entry := e.putAt(string(key), d.item, appendBytes(nil, entryKey, key), entryValue, item)
		out = appendBytes(out, number, entry)
	}
	return out
}

// union is a message of which one field is set. No value fits two members.
type union []member

type member struct {
	number protowire.Number
	mapping
}

func oneOf(members ...member) union { return members }

func (u union) indexFor(value []byte) int {
	return slices.IndexFunc(u, func(m member) bool { return m.fits(value) })
}

func (u union) fits(value []byte) bool { return u.indexFor(value) >= 0 }

func (u union) put(e *encoder, out []byte, number protowire.Number, value []byte) []byte {
	chosen := u[u.indexFor(value)]
	return appendBytes(out, number, chosen.put(e, nil, chosen.number, value))
}
