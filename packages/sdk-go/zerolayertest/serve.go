package zerolayertest

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/csv"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"
)

// serve starts the mock on a free port of 127.0.0.1, and returns its address.
func serve(t testing.TB) string {
	t.Helper()
	words := csv.NewReader(strings.NewReader(cmp.Or(os.Getenv("ZEROLAYER_COMMAND"), "zerolayer") + " mock --port 0"))
	words.Comma, words.TrimLeadingSpace = ' ', true
	argv, err := words.Read()
	if err != nil {
		t.Fatalf("zerolayertest: ZEROLAYER_COMMAND: %v; put double quotes around whole words", err)
	}
	var stderr bytes.Buffer
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Stderr, cmd.WaitDelay = &stderr, time.Second
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatalf("zerolayertest: %v; put zerolayer on the PATH, or set ZEROLAYER_COMMAND to the command that runs it", err)
	}
	// Both fail only for a process that has already ended.
	stop := sync.OnceFunc(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
	t.Cleanup(stop)
	defer time.AfterFunc(time.Minute, stop).Stop()

	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if url, ok := strings.CutPrefix(lines.Text(), "listening on "); ok {
			return url
		}
	}
	stop()
	t.Fatalf("zerolayertest: the mock did not start: %s", &stderr)
	return ""
}
