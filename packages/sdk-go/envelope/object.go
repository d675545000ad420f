package envelope

import (
	"bytes"
	"maps"
	"slices"

	"google.golang.org/protobuf/encoding/protowire"

	"zerolayer/internal/codec"
)

// object is a message whose fields are the keys of a JSON object.
type object struct {
	fields   map[string]field
	required []string
	tagKey   string
	tags     []string
	// An optional tag is usually absent. Any other is implied by the message's type.
	tagIsOptional bool
	// rest is the field that holds undeclared keys, if the object is open.
	rest protowire.Number
}

type field struct {
	mapping
	// numbers lead through the inlined messages to the field.
	numbers  []protowire.Number
	optional bool
}

// part adds to an object's description.
type part func(*object)

func objectOf(parts ...part) *object {
	o := &object{fields: map[string]field{}}
	for _, add := range parts {
		add(o)
	}
	return o
}

func required(key string, m mapping, numbers ...protowire.Number) part {
	return func(o *object) { o.fields[key], o.required = field{m, numbers, false}, append(o.required, key) }
}

func optional(key string, m mapping, numbers ...protowire.Number) part {
	return func(o *object) { o.fields[key] = field{m, numbers, true} }
}

func tag(key string, values ...string) part {
	return func(o *object) { o.tagKey, o.tags = key, values }
}

func optionalTag(key string, values ...string) part {
	return func(o *object) { o.tagKey, o.tags, o.tagIsOptional = key, values, true }
}

func rest(number protowire.Number) part { return func(o *object) { o.rest = number } }

func (o *object) fits(value []byte) bool {
	if codec.KindOf(value) != codec.Object {
		return false
	}
	if o.tags == nil {
		return true
	}
	found := codec.Member(value, o.tagKey)
	if found == nil || codec.KindOf(found) == codec.Null {
		return o.tagIsOptional
	}
	return slices.Contains(o.tags, textOf(found))
}

func (o *object) put(e *encoder, out []byte, number protowire.Number, value []byte) []byte {
	return appendBytes(out, number, o.message(e, value))
}

func (o *object) message(e *encoder, value []byte) []byte {
	var root group
	var others [][]byte
	missing := slices.Clone(o.required)
	for name, item := range codec.Members(value) {
		key := string(name)
		missing = slices.DeleteFunc(missing, func(each string) bool { return each == key })
		switch f, declared := o.fields[key]; {
		case o.tags != nil && key == o.tagKey && !o.tagIsOptional && textOf(item) == o.tags[0]:
		case !declared && o.rest != 0:
			quoted, _ := codec.MarshalFree(key) // Any string can be written.
			others = append(others, slices.Concat(quoted, []byte(":"), item))
		case !declared || !f.fits(item) || !root.add(e, key, f, item):
			e.leaveOver(key, item)
		}
	}
	for _, key := range missing {
		e.leaveOver(key, nil)
	}
	if len(others) > 0 {
		text := slices.Concat([]byte("{"), bytes.Join(others, []byte(",")), []byte("}"))
		root.own = pbJSONObject.put(e, root.own, o.rest, text)
	}
	return root.bytes()
}

// group is a message in the making, with the messages that are inlined in it.
type group struct {
	own     []byte
	inlined map[protowire.Number]*group
}

// add reports false for an empty optional list or map, which Protobuf cannot tell from none.
func (g *group) add(e *encoder, key string, f field, value []byte) bool {
	last := len(f.numbers) - 1
	for _, number := range f.numbers[:last] {
		if g.inlined == nil {
			g.inlined = map[protowire.Number]*group{}
		}
		if g.inlined[number] == nil {
			g.inlined[number] = new(group)
		}
		g = g.inlined[number]
	}
	if s, ok := f.mapping.(scalar); ok && !f.optional && s.isZero(value) {
		return true
	}
	size := len(g.own)
	g.own = e.putAt(key, f.mapping, g.own, f.numbers[last], value)
	return !f.optional || len(g.own) > size
}

func (g *group) bytes() []byte {
	out := g.own
	for _, number := range slices.Sorted(maps.Keys(g.inlined)) {
		if inner := g.inlined[number].bytes(); len(inner) > 0 {
			out = appendBytes(out, number, inner)
		}
	}
	return out
}
