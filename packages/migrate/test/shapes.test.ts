// biome-ignore-all lint/suspicious/noTemplateCurlyInString: The strings are source code.
import { formatReport, hasFindings } from "@zerolayer/migrate";
import { expect, test } from "vitest";
import { patched, py, scan, textsOf } from "./support.ts";

const TEXT = "You sort the post of a small office.";
const inGo = (code) => `package a\nfunc f() {\n${code}\n}`;

// Each sends `$`, which stands for a prompt.
const SENDERS = [
  [
    "a.py",
    "def make():\n  if x:\n    return openai.OpenAI()\n  return anthropic.Anthropic()\nmake().messages.create(model=m, system=$)",
  ],
  [
    "a.py",
    "api = client.beta.messages if betas else client.messages\napi.create(model=m, system=$)",
  ],
  ["a.py", "api.create(system=$, **options)"],
  ["a.py", 'k = {}\nk.setdefault("system", $)\nclient.messages.create(**k) # Claude'],
  ["a.ts", "new Agent({ name, instructions: $ })"],
  ["a.ts", 'llm.invoke([{ type: "system", content: $ }, { type: "human", content: q }])'],
  ["a.py", 'llm.invoke([{"type": "system", "content": $}])'],
  ["a.tsx", "const chat = <Chat systemPrompt={$} />"],
  ["a.py", "send = pick()\nsend(model=m, system=$)"],
  ["a.py", 'litellm.completion(model=m, messages=[{"role": "system", "content": $}])'],
  ["a.py", 'turns = [dict(role="system", content=$)]\nbus.publish(turns)'],
  ["a.py", "history.add(Message(role=Role.SYSTEM, content=$))"],
  ["a.py", "query(prompt=q, options=ClaudeAgentOptions(system_prompt=$))"],
  ["a.py", 'Agent(name="a", instructions=$)'],
  ["a.py", "genai.GenerativeModel(m, system_instruction=$)"],
  ["a.py", 'bedrock.converse(modelId=m, messages=ms, system=[{"text": $}])'],
  [
    "a.ts",
    'fetch("/v1/messages", { body: JSON.stringify({ model, messages: [{ role: "system", content: $ }] }) })',
  ],
  [
    "a.ts",
    'openai.chat.completions.create({ model, messages: [{ role: "developer" as const, content: $ }] })',
  ],
  ["a.ts", "openai.responses.create({ model, instructions: $, input })"],
  ["a.ts", "query({ prompt, options: { systemPrompt: $ } })"],
  [
    "a.ts",
    'query({ options: { systemPrompt: { type: "preset", preset: "claude_code", append: $ } } })',
  ],
  [
    "a.go",
    inGo("m := openai.ChatCompletionMessage{Role: openai.ChatMessageRoleSystem, Content: $}"),
  ],
  ["a.go", inGo("ms = append(ms, openai.SystemMessage($))")],
  ["a.go", inGo("llms.TextParts(llms.ChatMessageTypeSystem, $)")],
  ["a.go", inGo("agent.New(agent.WithSystemPrompt($))")],
  ["a.go", inGo('exec.Command("claude", "--append-system-prompt", $)')],
  ["a.go", inGo('ms = append(ms, Message{"system", $})')],
  ["a.go", inGo('m := Message{Role: "system", MultiContent: []Part{{Text: $}}}')],
  ["a.go", inGo("m := openai.ChatCompletionSystemMessageParam{Content: $}")],
  ["a.go", inGo("ms = append(ms, openai.DeveloperMessage($))")],
  ["a.py", 'send([{"role": SYSTEM, "content": $}])'],
  ["a.py", "co.chat(model=m, preamble=$)"],
  ["a.py", 'Agent(role="Clerk", backstory=$)'],
  ["A.PY", "send(model=m, system=$)"],
];

test.each(SENDERS)("finds the prompt of %s: %s", (file, source) => {
  const report = scan({ [file]: source.replace("$", `"${TEXT}"`) });
  expect(report).toMatchObject({ prompts: [{ text: TEXT, calls: [{}] }], unresolved: [] });
});

test.each(SENDERS)("reports a prompt that it cannot follow in %s: %s", (file, source) => {
  const report = scan({ [file]: source.replace("$", "store.lookUp(id)") });
  expect(report).toMatchObject({ prompts: [], unresolved: [{ file }] });
});

test.each([
  ["a.ts", 'spawn("claude", [`--system-prompt=${text}`])'],
  ["a.ts", 'spawn("claude", ["--system-prompt-file", path])'],
  ["a.ts", 'args.push("--append-system-prompt"); args.push(text);'],
  ["a.py", `run(f'claude -p --append-system-prompt "{text}"', shell=True)`],
  ["a.py", "@agent.system_prompt\ndef who(ctx):\n  return text"],
  ["a.go", inGo('m.Role = "system"')],
  ["a.go", inGo('post(fmt.Sprintf(`{"model": "m", "system": %q}`, text))')],
])("reports the trace of a prompt in %s: %s", (file, source) => {
  expect(scan({ [file]: source })).toMatchObject({ prompts: [], unresolved: [{ file }] });
});

test.each([
  [
    'def f():\n  ps = []\n  if a: ps.append(a)\n  ps.append("A")\n  return " ".join(ps)',
    "{{ extra }}A",
  ],
  ['def f():\n  ps = ["A", "B"]\n  ps += more()\n  return " ".join(ps)', "A B{{ extra }}"],
  ['def f():\n  return settings.get("persona", "A")', "A"],
])("follows the text of %s", (code, text) => {
  expect(textsOf({ "a.py": py(`settings = load()[0]\n${code}`, "f()") })).toEqual([text]);
});

test("patches the SDK through an alias, and no other library", () => {
  const [alias, other] = [1, 7].map((index) => SENDERS[index][1].replace("$", '"A"'));
  expect(patched("a.py", alias)).toContain("api.create(model=m, extra_body=");
  expect(patched("a.py", other)).toBe(other);
});

test("lists each call that sends a prompt, and not the code that passes it on", () => {
  const source = `import litellm
def ask(system_prompt):
  turns = [{"role": "system", "content": system_prompt}]
  litellm.completion(model=m, messages=turns)
  client.messages.create(model=m, system=system_prompt)
ask(system_prompt="${TEXT}")`;
  expect(scan({ "a.py": source }).prompts).toMatchObject([{ calls: [{ line: 5 }, { line: 4 }] }]);
});

test("finds by its name a prompt that leads to no call, but not its parts", () => {
  const source = `const BASE_SYSTEM_PROMPT = "${TEXT}";
export const SYSTEM_PROMPT = BASE_SYSTEM_PROMPT + " Be quick.";
export const SYSTEM_TEMPLATE = "You answer the letters{% if all %} of all{% endif %}.";`;
  expect(scan({ "a.ts": source })).toMatchObject({
    prompts: [{ text: `${TEXT} Be quick.` }],
    unresolved: [{ line: 3 }],
  });
});

test("takes labels, notices and comparisons for no prompt", () => {
  const report = scan({
    "a.tsx": `const roles = ["system", "user"]; const labels = { systemPrompt: "System prompt" };
show({ id: 1, role: "system", content: "Connected" });
const turns = all.map((m) => ({ role: m.role === "system" ? "user" : m.role, content: m.content }));`,
    "a.py":
      'parser.add_argument("--system-prompt", "-s")\ninfo = {"system": platform.system()}\nos.system("ls -l /the/long/path/to/it")',
  });
  expect(report).toMatchObject({ prompts: [], unresolved: [] });
});

test("reports the unknown prompt that a text only adds to", () => {
  const report = scan({ "a.py": py("", 'f"{config.system_prompt}\\nAnswer in JSON."') });
  expect(report.unresolved).toMatchObject([{ reason: expect.stringContaining("system_prompt") }]);
});

test("says that it cannot read a prompt in another language", () => {
  const report = scan({
    "bot.rb": 'Anthropic::Client.new.messages.create(system: "A")',
    "bin/ask": '#!/usr/bin/env python3\nanthropic.Anthropic().messages.create(system="A")',
    "page.html": "<p>Claude has a system: prompts.</p>",
  });
  expect(report.skipped).toMatchObject([{ file: "bin/ask" }, { file: "bot.rb" }]);
  expect(hasFindings(report)).toBe(true);
  expect(formatReport(report)).toContain("The scan is incomplete");
});

test("finds each file that a path with a value in it can name, and still reports the path", () => {
  const report = scan({
    "a.py": py("", 'open(os.path.join(root, "personas", f"{name}.md")).read()').replace(
      "anthropic",
      "os",
    ),
    "personas/poet.md": "A",
    "personas/judge.md": "B",
    "notes.md": "C",
  });
  expect(report.prompts.map(({ profile }) => profile)).toEqual(["judge", "poet"]);
  expect(report.unresolved).toHaveLength(1);
});

test.each([
  'for name, text in {"a": "A", "b": "B"}.items():\n  ask(text)',
  'ALL = [("a", "A"), ("b", "B")]\nfor name, text in ALL:\n  ask(text)',
  'pool.submit(ask, "A")\nasyncio.to_thread(ask, system="B")',
])("follows a wrapper's callers in %s", (code) => {
  const wrapper = "def ask(system):\n  client.messages.create(model=m, system=system)";
  expect(textsOf({ "a.py": `${wrapper}\n${code}` })).toEqual(["A", "B"]);
});

test("finds prompts in files of data, once a call's prompt could not be followed", () => {
  const data = {
    "conf/agents.yaml": `poet:\n  system_prompt: You write verse for {{ reader }} each day.\n  title: A long title that is no prompt`,
    "judge/system-prompt.tmpl": "You judge the case of {{.Name}} fairly.",
    "BILLING_SYSTEM.md": "How the billing system of the shop works.",
    "locales/en.json": '{ "systemPrompt": "The prompt that the model gets" }',
  };
  expect(scan({ ...data, "a.py": py("", "render(name)") }).prompts).toMatchObject([
    { profile: "poet", line: 2, params: ["reader"] },
    { profile: "judge", params: ["name"] },
  ]);
  expect(textsOf({ ...data, "a.py": py("", '"A"') })).toEqual(["A"]);
});
