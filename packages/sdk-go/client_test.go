package zerolayer_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"zerolayer"
	"zerolayer/envelope"
	"zerolayer/zerolayertest"
)

func TestWrongOptionsAreRefused(t *testing.T) {
	for _, url := range []string{"", "127.0.0.1:4010", "ftp://127.0.0.1", "http://me:pw@127.0.0.1", "http://127.0.0.1?a"} {
		_, err := zerolayer.NewClient(url)
		wantCode(t, err, zerolayer.CodeInvalidOption)
	}
	for _, option := range []zerolayer.Option{
		zerolayer.WithMaxRetries(-1), zerolayer.WithHTTPClient(nil), zerolayer.WithHeader("a b", "c"), zerolayer.WithAPIKey(key + "\nb"),
	} {
		_, err := zerolayer.NewClient("http://127.0.0.1:1", option)
		if e := wantCode(t, err, zerolayer.CodeInvalidOption); strings.Contains(e.Error(), key) {
			t.Error(e)
		}
	}
}

func TestTheKeyIsNeverPrinted(t *testing.T) {
	quoting := transport(func(r *http.Request) (*http.Response, error) { return nil, fmt.Errorf("refused %v", r.Header) })
	client := answering(nil)
	_, err := client.Models.Retrieve(t.Context(), "m", zerolayer.WithHTTPClient(&http.Client{Transport: quoting}), zerolayer.WithMaxRetries(0))
	if printed := fmt.Sprintf("%+v %#v %v %v", client, *client, err, errors.Unwrap(err)); strings.Contains(printed, key) {
		t.Error(printed)
	}
}

func TestADeadlineIsTheContextsError(t *testing.T) {
	ctx, cancel := context.WithTimeoutCause(t.Context(), time.Millisecond, io.ErrNoProgress)
	defer cancel()
	body, _ := endless("{")
	_, err := answering(body).Messages.Create(ctx, ask("Hi"))
	if wantCode(t, err, zerolayer.CodeAborted); !errors.Is(err, context.DeadlineExceeded) || !errors.Is(err, io.ErrNoProgress) {
		t.Error(err)
	}
}

func TestStreamsShareOneConnection(t *testing.T) {
	var connections atomic.Int32
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		io.WriteString(w, frames(start, stop))
		w.(http.Flusher).Flush()
	}))
	server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			connections.Add(1)
		}
	}
	server.Start()
	defer server.Close()
	client := must(zerolayer.NewClient(server.URL + "/v1/"))
	const streams = 10
	for range streams {
		must(must(client.Messages.Stream(t.Context(), ask("Hi"))).Message())
	}
	// On a busy machine a body may end too late for its connection to be kept.
	if n := connections.Load(); n > streams/2 {
		t.Errorf("%d connections", n)
	}
}

func TestConcurrentCallsStayApartAndLeaveNothingRunning(t *testing.T) {
	mock := zerolayertest.Start(t)
	pool := &http.Transport{}
	client := mock.Client(zerolayer.WithHTTPClient(&http.Client{Transport: pool}), zerolayer.WithBetas("context-management-2025-06-27"))
	before := runtime.NumGoroutine()

	var calls sync.WaitGroup
	for i := range 16 {
		word := fmt.Sprintf("<%d>", i)
		mock.When(word, zerolayertest.Fail(529), zerolayertest.String(word))
		calls.Add(1)
		go func() {
			defer calls.Done()
			stream := must(client.Messages.Stream(context.Background(), ask(word), zerolayer.WithHeader("x-word", word)))
			if i%2 == 0 {
				stream.Close()
			} else if text := must(stream.Message()).Text(); text != word {
				t.Errorf("%s got %s", word, text)
			}
		}()
	}
	calls.Wait()
	for _, entry := range mock.Requests() {
		if !strings.Contains(entry.Body, `"`+entry.Headers["x-word"]+`"`) {
			t.Errorf("%s went with %s", entry.Headers["x-word"], entry.Body)
		}
	}

	for deadline := time.Now().Add(10 * time.Second); runtime.NumGoroutine() > before; time.Sleep(5 * time.Millisecond) {
		if pool.CloseIdleConnections(); time.Now().After(deadline) {
			t.Fatalf("%d goroutines are left", runtime.NumGoroutine()-before)
		}
	}
}

func TestTheSigningSecretIsNeverPrinted(t *testing.T) {
	if printed := fmt.Sprintf("%v %+[1]v %#[1]v", envelope.Sealer{Secret: key}); strings.Contains(printed, key) {
		t.Error(printed)
	}
}

func TestAProxysErrorUnderA200IsAnError(t *testing.T) {
	client := answering(strings.NewReader(`{"error":{"message":"No credit."}}`))
	_, err := client.Messages.Create(t.Context(), ask("Hi"))
	wantCode(t, err, zerolayer.CodeUnexpectedResponse)
}

func TestAListThatCannotGoOnIsAnError(t *testing.T) {
	client := answering(strings.NewReader(`{"data":[{"id":"a"}],"has_more":true}`))
	var last error
	for _, last = range client.Models.List(t.Context(), zerolayer.ModelListParams{}) {
	}
	wantCode(t, last, zerolayer.CodeUnexpectedResponse)
}
