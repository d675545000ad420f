// Command triage sorts a support ticket into a queue.
package main

import (
	"context"
	_ "embed"
	"fmt"
	"log"
	"os"

	"github.com/anthropics/anthropic-sdk-go/v2"
)

//go:embed triage.txt
var triagePrompt string

func triage(ctx context.Context, queues, ticket string) (*anthropic.Message, error) {
	client := anthropic.NewClient()
	system := fmt.Sprintf(triagePrompt, queues)
	return client.Messages.New(ctx, anthropic.MessageNewParams{
		Model:     "claude-haiku-5-5",
		MaxTokens: 128,
		System:    []anthropic.TextBlockParam{{Text: system}},
		Messages:  []anthropic.MessageParam{anthropic.NewUserMessage(anthropic.NewTextBlock(ticket))},
	})
}

func main() {
	message, err := triage(context.Background(), "billing, delivery, other", os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	for _, block := range message.Content {
		fmt.Println(block.Text)
	}
}
