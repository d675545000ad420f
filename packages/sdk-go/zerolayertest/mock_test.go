package zerolayertest_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"zerolayer"
	"zerolayer/zerolayertest"
)

// spy is a test whose failures are collected, and whose end comes when it is told.
type spy struct {
	testing.TB
	failures []string
	cleanup  func()
}

func (s *spy) Cleanup(f func()) { s.cleanup = f }

func (s *spy) Errorf(format string, args ...any) {
	s.failures = append(s.failures, fmt.Sprintf(format, args...))
}

func TestMock(t *testing.T) {
	t.Setenv("ZEROLAYER_MOCK_URL", zerolayertest.Start(t).URL)
	send := func(m *zerolayertest.Mock, text string) {
		params := zerolayer.MessageCreateParams{Model: zerolayer.ModelClaudeSonnet5_5, MaxTokens: 9}
		params.Messages = append(params.Messages, zerolayer.UserText(text))
		m.Client().Messages.Create(t.Context(), params)
	}
	for _, c := range []struct {
		name, failure string
		test          func(*zerolayertest.Mock)
	}{
		{"a used turn", "", func(m *zerolayertest.Mock) { m.When("a", zerolayertest.String("b")); send(m, "a") }},
		{"an unused turn", "went unused", func(m *zerolayertest.Mock) { m.Reply(zerolayertest.String("b")) }},
		{"a swallowed refusal", "refused a request: messages.0", func(m *zerolayertest.Mock) { send(m, "") }},
		{"an expected refusal", "", func(m *zerolayertest.Mock) { m.ExpectRefusal("message-content-non-empty"); send(m, "") }},
		{"a refusal that never came", "refused no request", func(m *zerolayertest.Mock) { m.ExpectRefusal("a") }},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := &spy{TB: t}
			c.test(zerolayertest.Start(s))
			s.cleanup()
			if got := strings.Join(s.failures, "\n"); !strings.Contains(got, c.failure) || c.failure == "" && got != "" {
				t.Errorf("the failures are %q", got)
			}
		})
	}

	t.Run("the journal has every request", func(t *testing.T) {
		m := zerolayertest.Start(t)
		for range 100 {
			send(m, "a")
		}
		send(m, "last")
		all := m.Requests()
		if last := all[len(all)-1]; len(all) != 101 || !strings.Contains(last.Body, "last") {
			t.Errorf("%d requests, of which the last is %+v", len(all), last)
		}
	})

	t.Run("the clock moves", func(t *testing.T) {
		m := zerolayertest.Start(t)
		m.Advance(48 * time.Hour)
		if now, err := time.Parse(time.RFC3339, m.State().Now); err != nil || time.Until(now) < 47*time.Hour {
			t.Error(now, err)
		}
	})
}
