import { describe, expect, test } from "vitest";
import { profile } from "../support/harness.ts";
import { ask, followedBy, READERS, startLoop, startTools } from "../support/tools.ts";

const MAIL = "ann@example.org";

async function startGuarded(guard) {
  const server = await startTools();
  server.answer = (response) => response.end(`Found ${MAIL}.`);
  const files = { "profiles/p.md": profile("p", 1, "Help.", `guards: [${guard}]`) };
  const all = await startLoop({ server, files });
  const request = { ...ask("echo"), context_profile: "p@1" };
  return {
    ...all,
    request,
    messagesSent: () => all.asked().map(({ request }) => request.messages),
  };
}

describe.each(Object.entries(READERS))("in a tool loop, %s", (_, read) => {
  test.each(["input", "output", "both"])(
    "the caller is shown the result that the upstream got, under a guard of %s",
    async (direction) => {
      const { sdk, mock, request, messagesSent } = await startGuarded(
        `{ name: mail, detect: [email], action: redact, direction: ${direction} }`,
      );
      const text = direction === "input" ? "Looking." : `Not ${MAIL}?`;
      const tool_calls = [{ name: "echo", input: {} }];
      mock.when().reply({ thinking: "Hm.", text, tool_calls }).reply("Done.").reply("Bye.");
      const { content } = await read(sdk, request);
      const result = content.find(({ type }) => type === "mcp_tool_result");
      expect(result.content).toEqual([{ type: "text", text: "Found [EMAIL]." }]);

      await read(sdk, followedBy(request, content, "Thanks"));
      const [, inLoop, sentBack] = messagesSent();
      expect(inLoop[2].content[0].content).toEqual(result.content);
      expect(sentBack.slice(0, 3)).toEqual(inLoop);
      expect(JSON.stringify([content, sentBack])).not.toContain(MAIL);
    },
  );

  test("a blocked result reaches neither side", async () => {
    const { sdk, mock, request, messagesSent } = await startGuarded(
      "{ name: mail, detect: [email], action: block, direction: input }",
    );
    mock.when().callTool("echo", {});
    const message = await read(sdk, request);
    expect([message.stop_reason, messagesSent().length]).toEqual(["refusal", 1]);
    expect(JSON.stringify(message)).not.toContain(MAIL);
  });

  test("a message restarts only once", async () => {
    const { sdk, mock, request, messagesSent } = await startGuarded(
      "{ name: bird, patterns: [Falcon], action: restart, instruction: No birds. }",
    );
    mock.when().reply("It is Falcon.").callTool("echo", {}).reply("Still Falcon.");
    const { content, stop_reason } = await read(sdk, request);
    expect(content.flatMap(({ text }) => text ?? [])).toEqual(["It is ", "Still "]);
    expect([stop_reason, messagesSent().length]).toEqual(["refusal", 3]);
  });

  test("a blocked call does not run", async () => {
    const { sdk, mock, request, server } = await startGuarded(
      "{ name: mail, detect: [email], action: redact }",
    );
    mock.when().callTool("echo", { to: MAIL });
    expect((await read(sdk, request)).stop_reason).toBe("refusal");
    expect(server.seen).toEqual([]);
  });
});
