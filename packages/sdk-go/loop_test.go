package zerolayer_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"zerolayer"
	"zerolayer/zerolayertest"
)

func withTool(f zerolayer.ToolFunc) (zerolayer.MessageCreateParams, zerolayer.Loop) {
	params := ask("Hi")
	params.Tools = []zerolayer.ToolUnion{&zerolayer.Tool{Name: "f"}}
	return params, zerolayer.Loop{Tools: map[string]zerolayer.ToolFunc{"f": f}}
}

func TestALoopCanBeResumedWithNoToolRunTwice(t *testing.T) {
	mock := zerolayertest.Start(t)
	mock.Reply(zerolayertest.Call("f", map[string]int{"n": 2}), zerolayertest.Fail(403), zerolayertest.String("Done."))
	runs := 0
	params, loop := withTool(zerolayer.Func(func(_ context.Context, in struct{ N int }) (zerolayer.ToolResultContentBlockList, error) {
		runs++
		return zerolayer.ToolResultContentBlockList{&zerolayer.TextBlockParam{Text: fmt.Sprint(in.N * 2)}}, nil
	}))
	room := append(make([]zerolayer.MessageParam, 0, 8), params.Messages...)
	params.Messages = room

	result, err := mock.Client().Messages.RunTools(t.Context(), params, loop)
	wantCode(t, err, "permission_error")
	result = must(mock.Client().Messages.RunTools(t.Context(), result.Params, loop))
	if runs != 1 || result.Message.Text() != "Done." || room[:2][1] != nil {
		t.Errorf("%d runs gave %q, and the caller's slice holds %v", runs, result.Message.Text(), room[:2])
	}
	sent := result.Params.Messages[2].(*zerolayer.UserMessageParam).Content.(zerolayer.ContentBlockParamList)[0]
	wantJSON(t, sent.(*zerolayer.ToolResultBlockParam).Content, `[{"type":"text","text":"4"}]`)
}

func TestAToolsPanicReachesTheCaller(t *testing.T) {
	body := `{"content":[{"type":"tool_use","id":"t","name":"f","input":{}}],"stop_reason":"tool_use"}`
	params, loop := withTool(func(context.Context, *zerolayer.ToolUseBlock) (any, error) { panic("oops") })
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, "the tool f panicked: oops") {
			t.Error(got)
		}
	}()
	answering(strings.NewReader(body)).Messages.RunTools(t.Context(), params, loop)
}
