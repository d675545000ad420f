// Package zerolayertest starts and scripts zerolayer's mock of the Messages API for a test.
//
//	mock := zerolayertest.Start(t)
//	mock.Reply(zerolayertest.Call("find_order", input), zerolayertest.String("It has shipped."))
//	yourAgent(mock.Client())
//
// The test fails at its end if a scripted turn went unused, or if the mock refused a request.
package zerolayertest

import (
	"crypto/rand"
	"os"
	"slices"
	"testing"
	"time"

	"zerolayer"
)

// Mock is one test's share of a mock server. Any SDK can call it with URL and APIKey.
type Mock struct {
	URL string
	// APIKey is new for each test, and keeps its rules, clock and journal apart from the others'.
	APIKey string

	t        testing.TB
	expected []string
}

// Start runs a mock until the test ends. The command is zerolayer from the PATH, or that in
// ZEROLAYER_COMMAND, such as "node CHECKOUT/packages/cli/dist/zerolayer.js". If
// ZEROLAYER_MOCK_URL is set, the mock that runs there is used instead.
//
// With [WithConfig] or [WithProfiles], the gateway stands in front of the mock. Such a test always
// starts its own, since a mock that is already running may have other profiles, or none.
func Start(t testing.TB, opts ...Option) *Mock {
	t.Helper()
	url := os.Getenv("ZEROLAYER_MOCK_URL")
	if url == "" || len(opts) > 0 {
		var flags []string
		for _, opt := range opts {
			flags = append(flags, opt.flag)
		}
		url = serve(t, flags)
	}
	m := &Mock{URL: url, APIKey: "test-" + rand.Text(), t: t}
	t.Cleanup(func() {
		t.Helper()
		m.verify()
		m.Reset()
	})
	return m
}

// Client returns a client of the mock.
func (m *Mock) Client(opts ...zerolayer.Option) *zerolayer.Client {
	m.t.Helper()
	client, err := zerolayer.NewClient(m.URL, append([]zerolayer.Option{zerolayer.WithAPIKey(m.APIKey)}, opts...)...)
	if err != nil {
		m.t.Fatal(err)
	}
	return client
}

// Reply answers any request with these turns, in order. The last goes on answering.
func (m *Mock) Reply(turns ...TurnOrText) {
	m.t.Helper()
	m.Load(Script{Rules: []Rule{{Turns: turns}}})
}

// When is as Reply, for requests whose latest text from the user contains this one.
func (m *Mock) When(userText string, turns ...TurnOrText) {
	m.t.Helper()
	m.Load(Script{Rules: []Rule{{When: &Match{User: String(userText)}, Turns: turns}}})
}

// Call returns a turn that calls a tool. With a nil input, the mock makes one from the schema.
func Call(tool string, input any) *Turn {
	return &Turn{ToolCalls: []ToolCall{{Name: tool, Input: input}}}
}

// Fail returns a turn that answers with an error, and asks for any retry to come at once.
func Fail(status int) *Turn {
	return &Turn{Error: &Failure{Status: status, RetryAfter: zerolayer.Ptr(0.001)}}
}

// Load adds a script's rules and settings. Its Version may be left out.
func (m *Mock) Load(script Script) {
	m.t.Helper()
	script.Version = max(script.Version, 1)
	control[MockState](m, routeAddScript, script)
}

// Advance moves the clock that caches, threads, batches and rate limits run on.
func (m *Mock) Advance(d time.Duration) {
	m.t.Helper()
	control[MockState](m, routeAdvanceClock, AdvanceParams{Seconds: d.Seconds()})
}

// State returns the time on the mock's clock, and what the test would fail on if it ended now.
func (m *Mock) State() MockState {
	m.t.Helper()
	return control[MockState](m, routeGetState, nil)
}

// Reset forgets the test's rules, settings, clock and journal.
func (m *Mock) Reset() {
	m.t.Helper()
	control[MockState](m, routeReset, nil)
}

// Requests returns the journal, oldest first.
func (m *Mock) Requests() []JournalEntry {
	m.t.Helper()
	var entries []JournalEntry
	for params := (JournalParams{}); ; params.Since = &entries[len(entries)-1].ID {
		page := control[JournalPage](m, routeListRequests, params)
		if entries = append(entries, page.Data...); !page.HasMore {
			return entries
		}
	}
}

// ExpectRefusal turns the check around for one code: the test fails unless the mock refuses a
// request with it.
func (m *Mock) ExpectRefusal(code string) { m.expected = append(m.expected, code) }

// VerifyCache fails the test if a request so far missed the prompt cache avoidably, and says what
// to change.
func (m *Mock) VerifyCache() {
	m.t.Helper()
	for _, miss := range control[CacheMisses](m, routeListCacheMisses, nil).Data {
		m.t.Errorf("zerolayertest: %s", miss.Message)
	}
}

func (m *Mock) verify() {
	m.t.Helper()
	state := m.State()
	for _, rule := range state.Unused {
		m.t.Errorf("zerolayertest: a scripted turn went unused: %s", rule)
	}
	for _, refused := range state.Refused {
		if !slices.Contains(m.expected, refused.Code) {
			m.t.Errorf("zerolayertest: the mock refused a request: %s (%s)", refused.Message, refused.Code)
		}
	}
	for _, code := range m.expected {
		if !slices.ContainsFunc(state.Refused, func(r RefusedRequest) bool { return r.Code == code }) {
			m.t.Errorf("zerolayertest: the mock refused no request with the code %s", code)
		}
	}
}
