package codec

import (
	"bytes"
	"encoding/json"
	"iter"
	"unicode/utf8"
)

// The functions of this file cut JSON into its parts with no copy. They take only text that
// [json.Valid] has passed, with no space around it.

// Kind is the type of a JSON value.
type Kind string

// The kinds.
const (
	Object  Kind = "object"
	Array   Kind = "array"
	String  Kind = "string"
	Number  Kind = "number"
	Boolean Kind = "boolean"
	Null    Kind = "null"
)

// KindOf tells a value's kind.
func KindOf(value []byte) Kind {
	switch value[0] {
	case '{':
		return Object
	case '[':
		return Array
	case '"':
		return String
	case 't', 'f':
		return Boolean
	case 'n':
		return Null
	}
	return Number
}

// Items yields the items of an array.
func Items(array []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for item, rest := cut(array[1:]); item != nil && yield(item); {
			item, rest = cut(rest)
		}
	}
}

// Members yields the unquoted keys of an object, and their values.
func Members(object []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		for key, rest := cut(object[1:]); key != nil; key, rest = cut(rest) {
			var value []byte
			if value, rest = cut(rest); !yield(Unquote(key), value) {
				return
			}
		}
	}
}

// Member returns the value of an object's key, or nil.
func Member(object []byte, key string) []byte {
	for name, value := range Members(object) {
		if string(name) == key {
			return value
		}
	}
	return nil
}

// WithMember returns a copy of the object in which the key has this value.
func WithMember(object []byte, key string, value []byte) []byte {
	w := newWriter()
	w.Grow(len(object) + len(key) + len(value) + len(`,"":`))
	w.WriteByte('{')
	for name, old := range Members(object) {
		if string(name) != key {
			w.key(string(name))
			w.Write(old)
		}
	}
	w.key(key)
	w.Write(value)
	w.WriteByte('}')
	return w.Bytes()
}

// Unquote returns the text of a string.
func Unquote(quoted []byte) []byte {
	if text := quoted[1 : len(quoted)-1]; bytes.IndexByte(text, '\\') < 0 && utf8.Valid(text) {
		return text
	}
	var text string
	_ = json.Unmarshal(quoted, &text) // It is known to be a valid string.
	return []byte(text)
}

// cut splits off the next value of a container. At the container's end the value is nil.
func cut(data []byte) (value, rest []byte) {
	for isFiller(data[0]) {
		data = data[1:]
	}
	end := 0
	switch data[0] {
	case '}', ']':
		return nil, nil
	case '"':
		end = stringEnd(data, 0)
	case '{', '[':
		end = containerEnd(data)
	default:
		for !isFiller(data[end]) && data[end] != '}' && data[end] != ']' {
			end++
		}
	}
	return data[:end], data[end:]
}

func isFiller(c byte) bool { return c <= ' ' || c == ',' || c == ':' }

func containerEnd(data []byte) int {
	for at, depth := 0, 0; ; at++ {
		switch data[at] {
		case '"':
			at = stringEnd(data, at) - 1
		case '{', '[':
			depth++
		case '}', ']':
			if depth--; depth == 0 {
				return at + 1
			}
		}
	}
}

func stringEnd(data []byte, at int) int {
	for {
		at += 1 + bytes.IndexByte(data[at+1:], '"')
		slashes := 0
		for data[at-1-slashes] == '\\' {
			slashes++
		}
		if slashes%2 == 0 {
			return at + 1
		}
	}
}
