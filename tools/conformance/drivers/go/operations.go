package main

import (
	"context"
	"encoding/hex"
	"encoding/json"
	"errors"
	"iter"
	"log"
	"net/http"
	"strings"

	"zerolayer"
)

func (c command) perform(ctx context.Context, o *outcome) (any, error) {
	client, err := c.Client.client()
	if err != nil {
		return nil, err
	}
	messages, batches := &client.Messages, &client.Messages.Batches
	switch c.Op {
	case "seal":
		return c.seal()
	case "parse":
		return c.parse(ctx, messages, o)
	case "toolRunner":
		return c.toolRunner(ctx, messages, o)
	case "runTools":
		return c.runTools(ctx, messages)
	case "createMessage", "streamMessage":
		return c.converse(ctx, messages, o)
	case "countTokens":
		return messages.CountTokens(ctx, params[zerolayer.MessageCountTokensParams](c))
	case "createBatch":
		return batches.Create(ctx, params[zerolayer.BatchCreateParams](c))
	case "listBatches":
		return collect(batches.List(ctx, params[zerolayer.BatchListParams](c)))
	case "getBatch":
		return batches.Retrieve(ctx, c.ID)
	case "cancelBatch":
		return batches.Cancel(ctx, c.ID)
	case "deleteBatch":
		return batches.Delete(ctx, c.ID)
	case "getBatchResults":
		return collect(batches.Results(ctx, c.ID))
	case "listModels":
		return collect(client.Models.List(ctx, params[zerolayer.ModelListParams](c)))
	case "getModel":
		return client.Models.Retrieve(ctx, c.ID)
	case "listProfiles":
		return collect(client.Profiles.List(ctx, params[zerolayer.ProfileListParams](c)))
	case "getProfile":
		return client.Profiles.Retrieve(ctx, c.ID)
	case "createFeedback":
		return client.Feedback.Create(ctx, params[zerolayer.FeedbackCreateParams](c))
	case "checkSafety":
		return client.Safety.Check(ctx, params[zerolayer.SafetyCheckParams](c))
	}
	return c.performOnFiles(ctx, client)
}

func params[T any](c command) (v T) {
	if err := json.Unmarshal(c.Params, &v); err != nil {
		log.Fatal(err)
	}
	return v
}

func collect[T any](items iter.Seq2[T, error]) ([]T, error) {
	all := []T{}
	for item, err := range items {
		if err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, nil
}

func (c command) seal() (any, error) {
	header, headers := http.Header{}, map[string]string{}
	body, err := c.Client.Envelope.Seal("/v1/messages", []byte(c.JSON), header)
	for name := range header {
		headers[strings.ToLower(name)] = header.Get(name)
	}
	return map[string]any{"body": hex.EncodeToString(body), "headers": headers}, err
}

func (c command) converse(ctx context.Context, messages *zerolayer.MessagesService, o *outcome) (_ any, err error) {
	request := params[zerolayer.MessageCreateParams](c)
	var answer *zerolayer.Message
	if c.Op == "streamMessage" {
		answer, err = readStream(ctx, messages, request, o)
	} else {
		answer, err = messages.Create(ctx, request)
	}
	if err == nil && c.FollowUp != "" {
		request.Messages = append(request.Messages, answer.ToParam(), zerolayer.UserText(c.FollowUp))
		answer, err = messages.Create(ctx, request)
	}
	return c.onWire(answer), err
}

// onWire undoes what the SDK does for Go's one Message type: in the context version, Content has
// the blocks, and Text the string.
func (c command) onWire(answer *zerolayer.Message) *zerolayer.Message {
	if answer == nil || c.Client.APIVersion != zerolayer.ContextVersion {
		return answer
	}
	wire := *answer
	wire.Content, wire.Extra = nil, zerolayer.Extra{"content": answer.Text(), "blocks": answer.Content}
	return &wire
}

func readStream(ctx context.Context, messages *zerolayer.MessagesService, request zerolayer.MessageCreateParams, o *outcome) (*zerolayer.Message, error) {
	o.Events, o.Inputs = []string{}, []json.RawMessage{}
	stream, err := messages.Stream(ctx, request)
	if err != nil {
		return nil, err
	}
	for event, err := range stream.Events() {
		if err != nil {
			return nil, err
		}
		o.Events = append(o.Events, zerolayer.TypeOf(event))
		if event, ok := event.(*zerolayer.ContentBlockDeltaEvent); ok && zerolayer.TypeOf(event.Delta) == "input_json_delta" {
			input, _ := json.Marshal(stream.PartialInput(event.Index))
			o.Inputs = append(o.Inputs, input)
		}
	}
	return stream.Message()
}

func (c command) runTools(ctx context.Context, messages *zerolayer.MessagesService) (any, error) {
	loop := zerolayer.Loop{Tools: map[string]zerolayer.ToolFunc{}, MaxTurns: c.MaxTurns}
	for name, behaviour := range c.Run {
		loop.Tools[name] = zerolayer.Func(func(_ context.Context, input any) (any, error) {
			if behaviour.Throws != "" {
				return nil, errors.New(behaviour.Throws)
			}
			if behaviour.Returns != "" {
				return behaviour.Returns, nil
			}
			return input, nil
		})
	}
	if c.Stream {
		loop.OnStream = func(*zerolayer.Stream) error { return nil }
	}
	done, err := messages.RunTools(ctx, params[zerolayer.MessageCreateParams](c), loop)
	return map[string]any{"message": c.onWire(done.Message), "request": done.Params}, err
}
