package zerolayertest_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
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
		{"a short prompt sent twice", "", func(m *zerolayertest.Mock) { send(m, "a"); send(m, "a"); m.VerifyCache() }},
		{"a cache miss", "no_marker", func(m *zerolayertest.Mock) {
			long := strings.Repeat("The handbook covers shipping. ", 400)
			send(m, long)
			send(m, long)
			m.VerifyCache()
		}},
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

func TestGateway(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my project")
	config := filepath.Join(dir, "zerolayer.yaml")
	if err := errors.Join(
		os.MkdirAll(filepath.Join(dir, "profiles"), 0o700),
		os.WriteFile(config, []byte("version: 1\nkeys: absent.json\nmaster_secret_envs: [ABSENT]\n"), 0o600),
		os.WriteFile(filepath.Join(dir, "profiles", "tides.md"), []byte("---\nname: tides\nversion: 1\n---\nTalk of tides.\n"), 0o600),
	); err != nil {
		t.Fatal(err)
	}
	send := func(m *zerolayertest.Mock, profile string) (*zerolayer.Message, error) {
		params := zerolayer.MessageCreateParams{Model: zerolayer.ModelClaudeSonnet5_5, MaxTokens: 99, ContextProfile: profile}
		params.Messages = append(params.Messages, zerolayer.UserText("When?"))
		return m.Client().Messages.Create(t.Context(), params)
	}

	for name, option := range map[string]zerolayertest.Option{
		"a config": zerolayertest.WithConfig(config),
		"a folder": zerolayertest.WithProfiles(filepath.Join(dir, "profiles")),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := zerolayertest.Start(t, option)
			m.Reply(zerolayertest.String(name))
			if message, err := send(m, "tides"); err != nil || message.Text() != name {
				t.Fatal(message, err)
			}
			m.ExpectRefusal("unknown_profile")
			send(m, "no-such-profile")
			if all := m.Requests(); len(all) != 1 || !strings.Contains(all[0].Body, "Talk of tides.") {
				t.Errorf("the journal is %+v", all)
			}
		})
	}

	t.Run("a bare mock says how to turn it on", func(t *testing.T) {
		m := zerolayertest.Start(t)
		m.ExpectRefusal("gateway_required")
		if _, err := send(m, "tides"); err == nil || !strings.Contains(err.Error(), "WithConfig") {
			t.Error(err)
		}
	})
}
