import Anthropic from "@anthropic-ai/sdk";
import { supportPrompt } from "./prompts.ts";

const client = new Anthropic();

async function reply(customer: string, question: string): Promise<string> {
  const message = await client.messages.create({
    model: "claude-sonnet-5-5",
    max_tokens: 1024,
    system: supportPrompt(customer),
    messages: [{ role: "user", content: question }],
  });
  return message.content.map((block) => (block.type === "text" ? block.text : "")).join("");
}

const [customer = "a guest", question = "Hello"] = process.argv.slice(2);
console.log(await reply(customer, question));
