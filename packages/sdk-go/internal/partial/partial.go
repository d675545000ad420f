// Package partial reads JSON that arrives in pieces, and has a value to show after each.
package partial

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"
)

// maxDepth is what encoding/json allows.
const maxDepth = 10000

// JSON reads each byte once, when it is first asked for a value, so that value grows in place. It
// refuses a bad token, but does not check punctuation. The zero value is ready for use.
type JSON struct {
	text []byte
	read int
	err  error
	root any
	open []container
	// str is the string being read, if there is one.
	str *strings.Builder
}

// container is an object or an array that has not been closed.
type container struct {
	object map[string]any
	array  []any
	// key is the key whose value is due, if hasKey.
	key    string
	hasKey bool
}

// Append adds a piece.
func (j *JSON) Append(piece string) { j.text = append(j.text, piece...) }

// Text returns all the pieces.
func (j *JSON) Text() []byte { return j.text }

// Value returns the value so far, with as much of an unfinished string as has come. Its parts are
// map[string]any, []any, string, [json.Number], bool and nil.
func (j *JSON) Value() (any, error) {
	for j.err == nil && j.read < len(j.text) {
		step := j.token
		if j.str != nil {
			step = j.stringPiece
		}
		n := step(j.text[j.read:])
		if n == 0 {
			break
		}
		j.read += n
	}
	return j.root, j.err
}

// Settle returns the value of JSON that was cut off for good. An unfinished string could mislead,
// so it goes.
func (j *JSON) Settle() (any, error) {
	if _, err := j.Value(); err == nil && j.str != nil && len(j.open) > 0 {
		depth := len(j.open)
		if top := &j.open[depth-1]; top.object == nil {
			top.array = top.array[:len(top.array)-1]
			j.put(depth-1, top.array)
		} else if top.hasKey {
			delete(top.object, top.key)
		}
		j.str, j.read = nil, len(j.text)
	}
	return j.root, j.err
}

func (j *JSON) token(text []byte) int {
	switch text[0] {
	case '{':
		object := map[string]any{}
		j.enter(object, container{object: object})
	case '[':
		j.enter([]any{}, container{})
	case '}', ']':
		j.open = j.open[:max(len(j.open)-1, 0)]
	case '"':
		j.str = new(strings.Builder)
		j.add("")
	case ',':
		if len(j.open) > 0 {
			j.open[len(j.open)-1].hasKey = false
		}
	case ':', ' ', '\t', '\r', '\n':
	default:
		// Only what follows a word shows that it is whole.
		end := max(bytes.IndexAny(text, " \t\r\n,:\"[]{}"), 0)
		if end > 0 {
			j.word(text[:end])
		}
		return end
	}
	return 1
}

func (j *JSON) word(text []byte) {
	var value any
	if j.err = json.Unmarshal(text, new(json.RawMessage)); j.err != nil {
		return
	}
	switch text[0] {
	case 't', 'f':
		value = text[0] == 't'
	case 'n':
	default:
		value = json.Number(text)
	}
	j.add(value)
}

func (j *JSON) stringPiece(text []byte) int {
	end := wholeCharacters(text)
	var piece string
	if j.err = json.Unmarshal(slices.Concat([]byte{'"'}, text[:end], []byte{'"'}), &piece); j.err != nil {
		return 0
	}
	j.str.WriteString(piece)
	str, depth := j.str.String(), len(j.open)
	j.put(depth, str)
	if end == len(text) || text[end] != '"' {
		return end
	}
	j.str = nil
	if depth > 0 && !j.open[depth-1].hasKey {
		j.open[depth-1].key, j.open[depth-1].hasKey = str, true
	}
	return end + 1
}

// wholeCharacters measures a string's text up to its closing quote, or to an unfinished character.
func wholeCharacters(text []byte) int {
	at := 0
	for at < len(text) && text[at] != '"' && utf8.FullRune(text[at:]) {
		rest, size := text[at:], 1
		if rest[0] == '\\' {
			size = escapeSize(rest)
		}
		if size > len(rest) {
			break
		}
		at += size
	}
	return at
}

// escapeSize may pass the end of the text. The halves of a surrogate pair count as one escape.
func escapeSize(text []byte) int {
	const short, long = len(`\n`), len(`\u0000`)
	if len(text) < short || text[1] != 'u' {
		return short
	}
	if len(text) >= long && mayBeSurrogate(text, "89ab") && mayBeSurrogate(text[long:], "cdef") {
		return 2 * long
	}
	return long
}

// mayBeSurrogate tells whether the text, as far as it goes, is \ud and one of these digits.
func mayBeSurrogate(text []byte, digits string) bool {
	start := strings.ToLower(string(text[:min(len(text), len(`\ud8`))]))
	return strings.HasPrefix(`\ud`, start) || len(start) == 4 && start[:3] == `\ud` && strings.Contains(digits, start[3:])
}

func (j *JSON) enter(value any, c container) {
	if len(j.open) == maxDepth {
		j.err = errors.New("it is nested too deeply")
		return
	}
	j.add(value)
	j.open = append(j.open, c)
}

func (j *JSON) add(value any) {
	depth := len(j.open)
	if depth > 0 && j.open[depth-1].object == nil {
		top := &j.open[depth-1]
		top.array = append(top.array, nil)
		j.put(depth-1, top.array) // The parent holds a copy of the slice's header.
	}
	j.put(depth, value)
}

// put replaces the latest value at a depth.
func (j *JSON) put(depth int, value any) {
	if depth == 0 {
		j.root = value
	} else if c := &j.open[depth-1]; c.object == nil {
		c.array[len(c.array)-1] = value
	} else if c.hasKey {
		c.object[c.key] = value
	}
}
