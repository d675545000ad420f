package schema

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"sync"

	"zerolayer/internal/codec"
)

// Typed is a Go type's schema, with the form in which it is sent.
type Typed struct {
	API
	// JSON is the schema that is sent.
	JSON     json.RawMessage
	original Object
}

type cacheKey struct {
	reflect.Type
	Use
}

var cache sync.Map // From cacheKey to *Typed.

// For returns the schema of a type. It fails if JSON or the API has no way to express the type.
func For(t reflect.Type, use Use) (*Typed, error) {
	if known, ok := cache.Load(cacheKey{t, use}); ok {
		return known.(*Typed), nil
	}
	original, err := schemaOf(t)
	if err != nil {
		return nil, err
	}
	api, err := ToAPI(original, use)
	if err != nil {
		return nil, err
	}
	typed := &Typed{api, json.RawMessage(text(api.Schema)), original}
	cache.Store(cacheKey{t, use}, typed)
	return typed, nil
}

// Check holds the JSON that the model wrote to the type's schema, and returns the JSON to unmarshal.
func (t *Typed) Check(written []byte) ([]byte, error) {
	value, err := decode(written)
	if err != nil {
		return nil, fmt.Errorf("it is not JSON: %w", err)
	}
	c := newChecker(t.original)
	// Most values fit as they are, and need not be written again.
	fitsAsWritten := !t.IsWrapped && !t.hasMaps && c.check(value, t.original) == nil
	if fitsAsWritten && !c.addedDefaults {
		return written, nil
	}
	if !fitsAsWritten {
		value = t.Restore(value)
		if found := c.check(value, t.original); found != nil {
			return nil, found
		}
	}
	return codec.MarshalFree(value)
}

// decode reads JSON, and keeps the digits of its numbers.
func decode(data []byte) (value any, err error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if err = decoder.Decode(&value); err == nil && len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0 {
		err = errors.New("more text follows the value")
	}
	return value, err
}
