package zerolayer

import (
	"encoding/json"
	"net/http"
	"strings"
)

// A shorter key is a dummy, and hiding it would garble ordinary words.
const minKeyLength = 8

// redact hides the request's keys in a text. A server or a proxy may well quote them.
func (r *request) redact(text string) string {
	for _, name := range []string{"x-api-key", "authorization"} {
		value := r.header.Get(name)
		if key := value[strings.LastIndexByte(value, ' ')+1:]; len(key) >= minKeyLength {
			text = strings.ReplaceAll(text, key, "[key]")
		}
	}
	return text
}

// report returns the error as the caller may see and log it. The response may be nil.
func (r *request) report(err Error, response *http.Response) *Error {
	err.Message = r.redact(err.Message)
	if err.cause != nil && r.redact(err.cause.Error()) != err.cause.Error() {
		err.cause = nil
	}
	for key, value := range err.Details.Extra {
		if raw, ok := value.(json.RawMessage); ok {
			err.Details.Extra[key] = json.RawMessage(r.redact(string(raw)))
		}
	}
	if response != nil {
		err.Header = response.Header.Clone()
		for _, values := range err.Header {
			for i, value := range values {
				values[i] = r.redact(value)
			}
		}
		err.RequestID = err.Header.Get("request-id")
	}
	return &err
}
