package codec

import (
	"bytes"
	"encoding/json"
	"reflect"
	"sync"
)

// Generated code fills these while its package is initialised, and they are only read afterwards.
var (
	unions = map[reflect.Type]func() *union{}
	enums  = map[reflect.Type][]string{}
)

type union struct {
	tagKey string
	byTag  map[string]reflect.Type
	byKind map[Kind]reflect.Type
	// raw holds what is none of the others.
	raw reflect.Type
}

// Union declares the members of an interface, by a value of each.
func Union[U any](members ...U) {
	unions[reflect.TypeFor[U]()] = sync.OnceValue(func() *union {
		u := &union{byTag: map[string]reflect.Type{}, byKind: map[Kind]reflect.Type{}}
		for _, member := range members {
			u.add(reflect.TypeOf(member))
		}
		return u
	})
}

// Enum declares the known values of a string type.
func Enum[E ~string](values ...E) {
	t := reflect.TypeFor[E]()
	for _, value := range values {
		enums[t] = append(enums[t], string(value))
	}
}

func (u *union) add(t reflect.Type) {
	if isRaw(t) {
		u.raw = t
		return
	}
	if t.Kind() == reflect.Pointer {
		if tag := objectOf(t.Elem()).tag; tag != nil {
			u.tagKey = tag.key
			for _, spelling := range tag.fixed {
				u.byTag[spelling] = t
			}
			if !tag.optional {
				return
			}
		}
	}
	u.byKind[kindFor(t)] = t
}

func (u *union) memberFor(data []byte) reflect.Type {
	kind := KindOf(data)
	member := u.byKind[kind]
	if kind == Object && u.tagKey != "" {
		if tag := Member(data, u.tagKey); tag != nil && KindOf(tag) == String {
			member = u.byTag[string(Unquote(tag))]
		}
	}
	if member == nil {
		return u.raw
	}
	return member
}

// kindFor tells what kind of JSON a Go type holds.
func kindFor(t reflect.Type) Kind {
	switch t.Kind() {
	case reflect.Pointer:
		return kindFor(t.Elem())
	case reflect.String:
		return String
	case reflect.Bool:
		return Boolean
	case reflect.Int, reflect.Int64, reflect.Float64:
		return Number
	case reflect.Slice:
		return Array
	}
	return Object
}

// TypeOf returns the tag of a union's member, or "" if it has none.
func TypeOf(member any) string {
	v := reflect.Indirect(reflect.ValueOf(member))
	switch {
	case !v.IsValid():
	case isRaw(v.Type()):
		if data := bytes.TrimSpace(v.Bytes()); json.Valid(data) && KindOf(data) == Object {
			if tag := Member(data, "type"); tag != nil && KindOf(tag) == String {
				return string(Unquote(tag))
			}
		}
	case isGenerated(v.Type()):
		if tag := objectOf(v.Type()).tag; tag != nil {
			return tag.fixed[0]
		}
	}
	return ""
}

func isGenerated(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && t.NumField() > 0 && t.Field(t.NumField()-1).Tag == `wire:",extra"`
}
