// Package zerolayer is a client for Anthropic's Messages API, and for zerolayer's mock and gateway.
//
// Requests and answers are structs. Where the API takes one of several things there is an
// interface, whose members are listed in its comment and told apart with a type switch. Nothing
// that a server sends is lost: see [Raw] and [Extra].
//
// One set of types has the stable API, the betas and what the gateway adds. A field's comment names
// the beta that it needs, or says that only the gateway has it. Constants such as a struct's type
// and role are written for you. An enum is a string type, which also holds values that its
// constants lack. A time is a string in RFC 3339. Free JSON is an any in a request and a
// [encoding/json.RawMessage] in an answer, so no integer is rounded.
//
// The Validate method of a request checks required fields, ranges, lengths, patterns and enum
// values. Rules that span fields are left to the command zerolayer check and the mock.
//
// The package is independent of Anthropic.
package zerolayer

import (
	"net/http"
	"net/url"
	"strings"
	"time"
)

// ContextVersion is the gateway's own API version, for [WithAPIVersion].
const ContextVersion = "20241022"

// NewClient returns a client of the server at baseURL, such as http://127.0.0.1:4010. There is no
// default address, and no environment variable is read.
func NewClient(baseURL string, opts ...Option) (*Client, error) {
	base, err := url.Parse(baseURL)
	if err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" ||
		base.User != nil || strings.ContainsAny(baseURL, "?#") {
		return nil, invalidOption("the base URL must be an http or https address with no user, query or fragment, such as http://127.0.0.1:4010")
	}
	defaults := settings{
		// Every route starts with /v1, which other SDKs want in the base.
		baseURL:     strings.TrimSuffix(strings.TrimSuffix(base.String(), "/"), "/v1"),
		httpClient:  http.DefaultClient,
		header:      http.Header{"Anthropic-Version": {"2023-06-01"}},
		maxRetries:  2,
		timeout:     10 * time.Minute,
		idleTimeout: 5 * time.Minute,
	}
	own, err := defaults.with(opts)
	if err != nil {
		return nil, err
	}
	// In a closure, the key does not show when a client is printed.
	c := &Client{settings: func() settings { return own }}
	c.bindServices()
	return c, nil
}
