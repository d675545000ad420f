package zerolayertest

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"zerolayer/internal/codec"
)

type route struct{ method, path string }

// It keeps no connection, and so no goroutine that a check for leaks would find.
var controller = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: time.Minute}

// control calls one of the mock's own routes, and ends the test if that fails. params may be nil.
func control[T any](m *Mock, route route, params any) T {
	m.t.Helper()
	var answer T
	data, err := m.exchange(route, params)
	if err == nil {
		err = codec.Unmarshal(data, &answer)
	}
	if err != nil {
		m.t.Fatalf("zerolayertest: %s %s: %v", route.method, route.path, err)
	}
	return answer
}

func (m *Mock) exchange(route route, params any) (body []byte, err error) {
	var query url.Values
	if params != nil && route.method == http.MethodGet {
		query, err = codec.Query(params)
	} else if params != nil {
		body, err = codec.Marshal(params)
	}
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequest(route.method, m.URL+route.path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.URL.RawQuery = query.Encode()
	request.Header.Set("x-api-key", m.APIKey)
	response, err := controller.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if body, err = io.ReadAll(response.Body); err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", response.Status, body)
	}
	return body, err
}
