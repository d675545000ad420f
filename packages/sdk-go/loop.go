package zerolayer

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"
)

// Loop says how [MessagesService.RunTools] works.
type Loop struct {
	// Tools has the functions of the request's tools, by name.
	Tools map[string]ToolFunc
	// MaxTurns is the most calls to the model. Zero means 20.
	MaxTurns int
	// OnTurn is called after each turn and its tools. An error ends the loop.
	OnTurn func(LoopResult) error
	// OnStream makes each turn a stream, and gets it. It need not read it. An error ends the loop.
	OnStream func(*Stream) error
}

// LoopResult is where a loop has got to.
type LoopResult struct {
	// Message is the last answer, if there was one. Its StopReason says why the loop ended.
	Message *Message
	// Params has the history so far, the container and the profile's version. Add a turn to go on.
	Params MessageCreateParams
}

// RunTools calls the model, runs the tools that it asks for, and sends their results until it is
// done. With an error it also returns how far it got: resume from those Params, and no tool runs twice.
func (s *MessagesService) RunTools(ctx context.Context, params MessageCreateParams, loop Loop, opts ...Option) (LoopResult, error) {
	result := LoopResult{Params: params}
	settings, err := s.client.settings().with(opts)
	if err != nil {
		return result, err
	}
	if loop.MaxTurns < 0 {
		return result, invalidOption("MaxTurns must be zero or more")
	}
	// The version is pinned in the body, which a header that names no version would contradict.
	result.Params.ContextProfile = cmp.Or(params.ContextProfile, settings.header.Get(profileHeader))
	var profile string
	opts = append(slices.Clip(opts), WithHeader(profileHeader, ""), OnResponse(func(r *http.Response) {
		profile, _, _ = strings.Cut(r.Header.Get(profileHeader), ",")
	}))

	for turn, choice := 1, params.ToolChoice; ; turn++ {
		asked := result.Params
		asked.ToolChoice = choice
		message, err := s.ask(ctx, asked, loop.OnStream, opts)
		if err != nil {
			return result, err
		}
		calls, reason := message.ToolCalls(), message.StopReason
		// A call that will get no result, or a refused answer, would spoil every later request.
		isVoid := reason == StopReasonRefusal || reason == StopReasonSchemaEnforcementFailed
		isKept := !isVoid && (len(calls) == 0 || reason == StopReasonToolUse)
		runs := isKept && len(calls) > 0 && !slices.ContainsFunc(calls, func(call *ToolUseBlock) bool {
			return loop.isManual(call, params.Tools)
		})

		history := slices.Clip(result.Params.Messages)
		if isKept && len(message.Content) > 0 {
			history = append(history, message.ToParam())
		}
		if runs {
			history, choice = append(history, loop.runAll(ctx, calls)), unforced(choice)
		}
		result.Message, result.Params.Messages = message, history
		result.Params.pinProfile(profile)
		result.Params.keepContainer(message.Container)
		if loop.OnTurn != nil {
			if err := loop.OnTurn(result); err != nil {
				return result, err
			}
		}

		resumes := isKept && (reason == StopReasonPauseTurn || reason == StopReasonCompaction)
		if !runs && !resumes || turn >= cmp.Or(loop.MaxTurns, 20) {
			return result, nil
		}
	}
}

func (s *MessagesService) ask(ctx context.Context, params MessageCreateParams, onStream func(*Stream) error, opts []Option) (*Message, error) {
	if onStream == nil {
		return s.Create(ctx, params, opts...)
	}
	stream, err := s.Stream(ctx, params, opts...)
	if err != nil {
		return nil, err
	}
	defer stream.Close()
	if err := onStream(stream); err != nil {
		return nil, err
	}
	return stream.Message()
}
