import fc from "fast-check";
import {
  assistant,
  image,
  marker,
  request,
  searchCall,
  searchResult,
  system,
  text,
  thought,
  toolResult,
  toolUse,
  user,
} from "./build.ts";

/** A valid conversation. Each thing that the user or a tool says is a distinct `<n>`. */
export const conversations = fc
  .array(
    fc.record({
      calls: fc.nat(3),
      thinks: fc.boolean(),
      searches: fc.boolean(),
      steers: fc.boolean(),
    }),
    { minLength: 1, maxLength: 6 },
  )
  .map((rounds) => {
    let count = 0;
    const words = () => `<${count++}>`;
    const messages = [user(text(words()))];
    for (const [round, { calls, thinks, searches, steers }] of rounds.entries()) {
      const ids = Array.from({ length: calls }, (_, index) => `toolu_${round}_${index}`);
      const search = searches
        ? [searchCall(`srvtoolu_${round}`), searchResult(`srvtoolu_${round}`)]
        : [];
      messages.push(
        assistant(
          ...(thinks ? [thought()] : []),
          ...search,
          text("Right."),
          ...ids.map((id) => toolUse({ id })),
        ),
      );
      messages.push(
        user(...ids.map((id) => toolResult({ tool_use_id: id, content: words() })), text(words())),
      );
      if (steers) messages.push(system(text("Be brief.")));
    }
    return request(messages);
  });

type Block = Record<string, unknown>;
type Message = { role: string; content: Block[] };
type Damage = (message: Message, block: Block, all: Message[], pick: number) => unknown;

const isCall = (block: Block) => block.type === "tool_use";
const isResult = (block: Block) => block.type === "tool_result";
const takeOut = <Item>(list: Item[], item: Item) => list.splice(list.indexOf(item), 1);
const parts = (block: Block) =>
  Array.isArray(block.content) ? block.content : [text(String(block.content))];

const DAMAGES: Damage[] = [
  ({ content }, block) => block.type !== "text" && takeOut(content, block),
  ({ content }, block) => block.type !== "thinking" && content.push(structuredClone(block)),
  ({ role, content }) => role === "user" && content.reverse(),
  (message, _, all) =>
    all.indexOf(message) > 0 &&
    message !== all.findLast(({ role }) => role === "user") &&
    takeOut(all, message),
  (message, _, all) => all.splice(all.indexOf(message), 0, structuredClone(message)),
  ({ content }, block, all, pick) =>
    isResult(block) &&
    all[pick % all.length]?.role !== "system" &&
    all[pick % all.length]?.content.push(...takeOut(content, block)),
  (_, block, __, pick) =>
    isCall(block) && Object.assign(block, { id: ["a.b", "a:b", "", "same"][pick % 4] }),
  (_, block, __, pick) =>
    isResult(block) && Object.assign(block, { tool_use_id: ["a.b", "a:b", "", "same"][pick % 4] }),
  (_, block, __, pick) =>
    isCall(block) && Object.assign(block, { input: ["", null, '{"a":1}', '{"a', [1]][pick % 5] }),
  (_, block) => isResult(block) && Object.assign(block, { is_error: true, content: "" }),
  (_, block) =>
    isResult(block) &&
    Object.assign(block, {
      is_error: true,
      content: [...parts(block), image({ media_type: "image/jpg" })],
    }),
  (_, block) =>
    isResult(block) &&
    Object.assign(block, { content: [...parts(block), text("More.", marker("1h"))] }),
  (_, block) => block.type === "text" && Object.assign(block, { text: `${block.text}\ud83d` }),
  (_, block, __, pick) => Object.assign(block, marker(pick % 2 ? "1h" : "5m")),
  ({ content }, _, __, pick) =>
    content.splice(pick % (content.length + 1), 0, text("", pick % 2 ? marker() : {})),
  (_, __, all, pick) =>
    all.splice(pick % all.length, 0, { role: "user", content: pick % 2 ? [] : [text(" ")] }),
  (_, __, all, pick) =>
    all.splice(pick % all.length, 0, { role: "assistant", content: [text("\n")] }),
];

/** A conversation with the faults that stored histories have, several at once. */
export const damaged = fc
  .tuple(
    conversations,
    fc.array(fc.tuple(fc.constantFrom(...DAMAGES), fc.nat(999), fc.nat(999), fc.nat(999)), {
      minLength: 1,
      maxLength: 12,
      size: "max",
    }),
  )
  .map(([valid, damages]) => {
    const copy = structuredClone(valid);
    const all = copy.messages as Message[];
    for (const [damage, at, within, pick] of damages) {
      const message = all[at % all.length];
      const block = message?.content[within % message.content.length];
      if (message && block) damage(message, block, all, pick);
    }
    return copy;
  });
