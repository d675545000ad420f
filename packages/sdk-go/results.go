package zerolayer

import (
	"bytes"
	"context"
	"iter"
	"strings"

	"zerolayer/internal/codec"
	"zerolayer/internal/sse"
)

// readResults yields a batch's results. Fewer than the batch has requests is an error.
func readResults(ctx context.Context, c *Client, call call, opts []Option) iter.Seq2[*MessageBatchIndividualResponse, error] {
	return sequence(func(yield func(*MessageBatchIndividualResponse) bool) error {
		batch, err := c.Messages.Batches.Retrieve(ctx, call.ids[0], opts...)
		if err != nil {
			return err
		}
		if batch.ResultsURL == "" {
			return newError(CodeBatchNotEnded, nil, "the batch %s has no results, as it is %s; ask again once it has ended", batch.ID, batch.ProcessingStatus)
		}
		r, err := c.prepare(call, opts)
		if err != nil {
			return err
		}
		// Behind a proxy the address may name another host, which must not get the key.
		if strings.HasPrefix(batch.ResultsURL, r.baseURL+"/") {
			r.url = batch.ResultsURL
		}
		a, err := r.open(ctx, "html")
		if err != nil {
			return err
		}
		defer a.close()

		counts := batch.RequestCounts
		expected := counts.Processing + counts.Succeeded + counts.Errored + counts.Canceled + counts.Expired
		lines, count, broken := sse.Lines(a, maxBodyBytes), 0, false
		for lines.Scan() {
			if len(bytes.TrimSpace(lines.Bytes())) == 0 {
				continue
			}
			var result *MessageBatchIndividualResponse
			if broken = codec.Unmarshal(lines.Bytes(), &result) != nil || result == nil; broken {
				break
			}
			if count++; !yield(result) {
				return nil
			}
		}
		if err := lines.Err(); err != nil {
			return a.fail(readFailure(err))
		}
		if broken || count < expected {
			return a.fail(newError(CodeIncompleteStream, nil, "the batch's results break off after %d of %d; read them again", count, expected))
		}
		return nil
	})
}
