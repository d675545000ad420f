// An application that runs one agent's task: `GET /?tasks=N&parallel=M` runs it N times, and gives
// the milliseconds of each.
import { createServer } from "node:http";

const [kind, settings] = process.argv.slice(2);
const { url, key, model, system, question, answer, tools } = JSON.parse(settings);
const messages = [{ role: "user", content: question }];

/** Each makes a function that does the task, and gives its last text and how many tools ran. */
const AGENTS = {
  async langchain() {
    const { createAgent, tool } = await import("langchain");
    const { ChatAnthropic } = await import("@langchain/anthropic");
    const toTool = ([name, { description, input_schema, http }]) => {
      const call = async (input) => {
        const headers = { "content-type": "application/json" };
        const response = await fetch(http.url, {
          method: "POST",
          headers,
          body: JSON.stringify(input),
        });
        return response.text();
      };
      return tool(call, { name, description, schema: input_schema });
    };
    const agent = createAgent({
      model: new ChatAnthropic({ model, maxTokens: 1024, apiKey: key, anthropicApiUrl: url }),
      systemPrompt: system,
      tools: Object.entries(tools).map(toTool),
    });
    return async () => {
      const all = (await agent.invoke({ messages })).messages;
      return [
        all.at(-1).text,
        all.filter(({ type, status }) => type === "tool" && status !== "error").length,
      ];
    };
  },

  // The official SDK, which LangChain calls too, so that only the place of the loop differs.
  async gateway() {
    const { Anthropic } = await import("@anthropic-ai/sdk");
    const client = new Anthropic({ baseURL: url, apiKey: key });
    const offered = Object.keys(tools).map((name) => ({ type: "gateway", name }));
    return async () => {
      const { content } = await client.messages.create({
        model,
        max_tokens: 1024,
        system,
        messages,
        tools: offered,
      });
      return [content.at(-1).text, content.filter(({ is_error }) => is_error === false).length];
    };
  },
};

const runTask = await AGENTS[kind]();

const server = createServer(async (request, response) => {
  const query = new URLSearchParams(request.url.slice(2));
  const times = [];
  let left = Number(query.get("tasks"));
  const work = async () => {
    while (left-- > 0) {
      const start = performance.now();
      const [text, results] = await runTask();
      if (text !== answer || results !== 2) throw new Error(`The task went wrong: ${text}`);
      times.push(performance.now() - start);
    }
  };
  await Promise.all(Array.from({ length: Number(query.get("parallel")) }, work));
  response.end(JSON.stringify(times));
});
server.listen(0, "127.0.0.1", () =>
  console.log(`listening on http://127.0.0.1:${server.address().port}`),
);
