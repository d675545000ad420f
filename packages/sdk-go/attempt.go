package zerolayer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync"
	"time"

	"zerolayer/internal/codec"
)

const (
	// maxBodyBytes limits an answer, an event or a batch's result. It is the API's limit on requests.
	maxBodyBytes = 128 << 20
	// linger is how long a server gets to end a body that has nothing more to say.
	linger = 100 * time.Millisecond
)

// attempt is one try at a request. Whatever ends it cancels its context, and says why in the cause.
type attempt struct {
	*request
	caller, ctx context.Context
	cancel      context.CancelCauseFunc
	response    *http.Response
	closeBody   func()
}

func newAttempt(caller context.Context, r *request) *attempt {
	ctx, cancel := context.WithCancelCause(caller)
	return &attempt{request: r, caller: caller, ctx: ctx, cancel: cancel, closeBody: func() {}}
}

// limit ends the attempt after d, unless it is stopped first. The format takes d.
func (a *attempt) limit(d time.Duration, code, format string) (stop func() bool) {
	if d == 0 {
		return func() bool { return true }
	}
	return time.AfterFunc(d, func() {
		a.cancel(newError(code, context.DeadlineExceeded, format, d))
	}).Stop
}

// accept takes charge of a response, and returns the refusal in it if there is one.
func (a *attempt) accept(response *http.Response) error {
	a.response = response
	a.closeBody = sync.OnceFunc(func() { response.Body.Close() })
	// This frees the body of a stream that nobody reads, and stops a read that ignores its context.
	context.AfterFunc(a.ctx, a.closeBody)
	for _, observe := range a.onResponse {
		observe(response)
	}
	if response.StatusCode < 400 {
		return nil
	}
	return a.refuse()
}

// Read reads a streamed body, within the limit on silence.
func (a *attempt) Read(p []byte) (int, error) {
	defer a.limit(a.idleTimeout, CodeIdleTimeout, "the stream sent nothing in %v; try again, or raise WithIdleTimeout")()
	return a.response.Body.Read(p)
}

func (a *attempt) readAll() ([]byte, error) {
	body, err := io.ReadAll(io.LimitReader(a.response.Body, maxBodyBytes+1))
	if len(body) > maxBodyBytes {
		return nil, newError(CodeUnexpectedResponse, nil, "the answer is over the limit of 128 MB")
	}
	return body, err
}

// refuse reads an answer that is not what was asked for, and returns its error.
func (a *attempt) refuse() error {
	body, err := a.readAll()
	if err != nil {
		return err
	}
	return a.refusalIn(body)
}

func (a *attempt) refusalIn(body []byte) *Error {
	text := a.redact(string(body))
	var sent ErrorResponse
	var refusal *Error
	if codec.Unmarshal([]byte(text), &sent) == nil && sent.Error.Type != "" {
		refusal = errorFrom(sent.Error)
	} else {
		refusal = newError(CodeUnexpectedResponse, nil, "the answer is not the API's; check the base URL and any proxy. It says: %s", cmp.Or(excerpt(text), "nothing"))
	}
	refusal.Status = a.response.StatusCode
	return refusal
}

// fail closes the attempt, and turns whatever went wrong into the error for the caller.
func (a *attempt) fail(err error) *Error {
	defer a.close()
	var failure *Error
	switch {
	case a.caller.Err() != nil:
		failure = cancelled(a.caller)
	case errors.As(context.Cause(a.ctx), &failure), errors.As(err, &failure):
	default:
		failure = newError(CodeConnectionFailed, err, "the connection to %s failed; check the base URL and that the server is up: %v", a.baseURL, err)
	}
	return a.report(*failure, a.response)
}

// finish lets the body end by itself, so that its connection can be used again.
func (a *attempt) finish() {
	defer time.AfterFunc(linger, a.close).Stop()
	_, _ = io.Copy(io.Discard, a.response.Body) // The answer is whole, whatever follows it.
	a.close()
}

// close cuts the connection if the body has not ended, which stops the server's work.
func (a *attempt) close() {
	a.cancel(newError(CodeAborted, context.Canceled, "the stream was closed"))
	a.closeBody()
}

// cancelled is the error of an ended context. It wraps both the context's error and its cause.
func cancelled(ctx context.Context) *Error {
	err := ctx.Err()
	if cause := context.Cause(ctx); cause != err {
		err = fmt.Errorf("%w: %w", err, cause)
	}
	return newError(CodeAborted, err, "the call was cancelled: %v", err)
}
