package partial_test

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"zerolayer/internal/partial"
)

// However JSON is cut, and however often it is looked at, its last value is encoding/json's.
func FuzzPieces(f *testing.F) {
	for size := range uint8(8) {
		f.Add(`{"a": ["x\"\\", [], [[1.5e3, true], {"": null}]], "é\ud83d\udc4b👋\ud83d\n\ud83d\ud83d\udc4b": {"b": "\ud83d"}}`, size)
	}
	f.Add(`]}"a":,[{1 "b" [tru `, uint8(0))
	f.Fuzz(func(t *testing.T, text string, size uint8) {
		var j partial.JSON
		for piece := range slices.Chunk([]byte(text+" "), int(size)+1) {
			j.Append(string(piece))
			j.Value()
		}
		got, err := j.Settle()
		if !json.Valid([]byte(text)) {
			return
		}
		var want any
		decoder := json.NewDecoder(bytes.NewReader([]byte(text)))
		decoder.UseNumber()
		if decoder.Decode(&want); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %#v and %v, want %#v", got, err, want)
		}
	})
}

func TestUnfinishedValues(t *testing.T) {
	for _, c := range []struct{ text, value, settled string }{
		{`{"a":"b\u00`, `{"a":"b"}`, `{}`},
		{`{"a":["b","c`, `{"a":["b","c"]}`, `{"a":["b"]}`},
		{`{"a":1,"b`, `{"a":1}`, `{"a":1}`},
		{`{"a":[1,2`, `{"a":[1]}`, `{"a":[1]}`},
	} {
		var j partial.JSON
		j.Append(c.text)
		show := func(value any, err error) string {
			text, _ := json.Marshal(value)
			return string(text)
		}
		if value, settled := show(j.Value()), show(j.Settle()); value != c.value || settled != c.settled {
			t.Errorf("%s gave %s, then %s", c.text, value, settled)
		}
	}
}
