// Package sse splits a body into lines, and into server-sent events.
package sse

import (
	"bufio"
	"bytes"
	"io"
)

// Lines returns a scanner of lines that end in LF, CRLF or CR. It searches each byte once, however
// the body is cut, and fails with [bufio.ErrTooLong] on a line of more than limit bytes.
func Lines(body io.Reader, limit int) *bufio.Scanner {
	searched, afterCR := 0, false
	lines := bufio.NewScanner(body)
	lines.Buffer(make([]byte, 16<<10), limit)
	lines.Split(func(data []byte, atEOF bool) (advance int, line []byte, err error) {
		start := 0
		if afterCR && len(data) > 0 && data[0] == '\n' {
			start = 1
		}
		end := max(start, searched)
		for end < len(data) && data[end] != '\n' && data[end] != '\r' {
			end++
		}
		if end < len(data) {
			searched, afterCR = 0, data[end] == '\r'
			return end + 1, data[start:end], nil
		}
		if atEOF && end > start {
			searched = 0
			return end, data[start:], nil
		}
		searched = end
		return 0, nil, nil
	})
	return lines
}

// Reader reads events.
type Reader struct {
	lines      *bufio.Scanner
	limit      int
	begun      bool
	name, data []byte
}

// NewReader returns a reader of events of up to limit bytes.
func NewReader(body io.Reader, limit int) *Reader {
	return &Reader{lines: Lines(body, limit), limit: limit}
}

// Next returns the next event that has data. Both slices are good until the next call. At the end
// of the body, an unfinished event is dropped and the error is [io.EOF].
func (r *Reader) Next() (name, data []byte, err error) {
	r.name, r.data = r.name[:0], r.data[:0]
	for r.lines.Scan() {
		line := r.lines.Bytes()
		if !r.begun {
			r.begun, line = true, bytes.TrimPrefix(line, []byte("\ufeff"))
		}
		if len(line) == 0 {
			if data := bytes.TrimSpace(r.data); len(data) > 0 {
				return r.name, data, nil
			}
			r.name, r.data = r.name[:0], r.data[:0]
			continue
		}
		switch field, value, _ := bytes.Cut(line, []byte(":")); string(field) {
		case "event":
			r.name = append(r.name[:0], bytes.TrimSpace(value)...)
		case "data":
			if r.data = append(append(r.data, value...), '\n'); len(r.data) > r.limit {
				return nil, nil, bufio.ErrTooLong
			}
		}
	}
	if err := r.lines.Err(); err != nil {
		return nil, nil, err
	}
	return nil, nil, io.EOF
}
