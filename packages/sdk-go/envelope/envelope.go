// Package envelope signs requests for zerolayer's gateway, which alone understands them.
//
//	client, err := zerolayer.NewClient(url, zerolayer.WithAPIKey(key), zerolayer.WithSealer(envelope.Sealer{}))
//
// It is a package of its own so that other programs do not link Protobuf.
package envelope

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"time"

	"zerolayer/internal/codec"
)

const (
	// Below gzipFrom bytes, gzip's own header takes most of what it saves.
	gzipFrom = 256
	// nonceLength characters of [rand.Text] are 100 bits.
	nonceLength = 20
)

// Sealer sends messages as signed Protobuf, and token counts, safety checks and feedback as signed JSON.
// Give it to [zerolayer.WithSealer].
type Sealer struct {
	// Secret is the key's signing secret. By default it is the key itself, as a gateway with no key
	// file expects.
	Secret string
	// Gzip says whether to compress Protobuf. By default that is done from 256 bytes.
	Gzip *bool
}

// String keeps the secret out of what is printed.
func (Sealer) String() string { return "envelope.Sealer{...}" }

// GoString does the same for %#v.
func (s Sealer) GoString() string { return s.String() }

// Seal stamps a JSON body with the time and a new nonce, then encodes and signs it, and sets the
// headers that go with it. The result is good for one attempt, within five minutes. The body of a
// route that takes no signature is returned as it is.
func (s Sealer) Seal(path string, body []byte, header http.Header) ([]byte, error) {
	isMessage := path == "/v1/messages"
	if !isMessage && path != "/v1/messages/count_tokens" && path != "/v1/safety/check" && path != "/v1/feedback" {
		return body, nil
	}
	secret := cmp.Or(s.Secret, header.Get("x-api-key"))
	if secret == "" {
		return nil, errors.New("there is no signing secret; set Sealer.Secret or the API key")
	}
	if body = bytes.TrimSpace(body); !json.Valid(body) || codec.KindOf(body) != codec.Object {
		return nil, errors.New("the body is not a JSON object")
	}

	body = codec.WithMember(body, "issued_at", strconv.AppendInt(nil, time.Now().Unix(), 10))
	body = codec.WithMember(body, "nonce", strconv.AppendQuote(nil, rand.Text()[:nonceLength]))
	if isMessage {
		body = encode(pbMessageRequest, leftoversOfMessageRequest, body)
		header.Set("content-type", "application/x-protobuf")
		if s.Gzip == nil && len(body) >= gzipFrom || s.Gzip != nil && *s.Gzip {
			body = compress(body)
			header.Set("content-encoding", "gzip")
		}
	}
	sign(body, secret, header)
	return body, nil
}

// SignEmptyBody signs a request that has no body, as a key with require_signature must.
func (s Sealer) SignEmptyBody(header http.Header) {
	if secret := cmp.Or(s.Secret, header.Get("x-api-key")); secret != "" {
		sign(nil, secret, header)
	}
}

func sign(body []byte, secret string, header http.Header) {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write(body)
	header.Set("x-request-signature", hex.EncodeToString(mac.Sum(nil)))
}

func compress(data []byte) []byte {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	// A buffer takes every write.
	_, _ = w.Write(data)
	_ = w.Close()
	return out.Bytes()
}
