package zerolayer

import "context"

// Loop says how [MessagesService.RunTools] works.
type Loop struct {
	// Tools has the functions of the request's tools, by name.
	Tools map[string]ToolFunc
	// MaxTurns is the most calls to the model. Zero means 20.
	MaxTurns int
	// OnTurn is called after each turn and its tools. An error ends the loop.
	OnTurn func(LoopResult) error
	// OnStream streams each turn, and is called with that turn's stream, which it need not read.
	// An error ends the loop.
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
//
// The calls of one turn run at the same time. A tool's panic goes on in the caller's goroutine.
func (s *MessagesService) RunTools(ctx context.Context, params MessageCreateParams, loop Loop, opts ...Option) (LoopResult, error) {
	runner := s.NewToolRunner(nil, params, opts...)
	runner.Loop = loop
	_, err := runner.RunToCompletion(ctx)
	return runner.LoopResult, err
}
