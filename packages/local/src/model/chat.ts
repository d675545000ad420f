import { Template } from "@huggingface/jinja";
import { messageOf, randomId, ZerolayerError } from "@zerolayer/wire";
import type { ModelFiles } from "../files.ts";
import { loadTokenizer, type Tokenizer } from "./tokenizer.ts";

export interface Turn {
  role: "system" | "user" | "assistant";
  content: string;
  /** The index in `content` at which a compiled profile's context tokens stand. */
  contextAt?: number;
}

/** Marks the place of context tokens in a prompt. It is in no vocabulary, so no text encodes to it. */
export const CONTEXT = -1;

interface ChatConfig {
  chat_template?: string | { name: string; template: string }[];
  bos_token?: string | { content: string } | null;
  eos_token?: string | { content: string } | null;
}

/** Turns conversations into the model's tokens, with the publisher's own template. */
export class Chat {
  readonly tokenizer: Tokenizer;
  readonly #template: Template;
  readonly #marks: { bos_token?: string; eos_token?: string };
  readonly #controls: string[];
  /** Marks where to cut the text before it is encoded. No caller can guess it. */
  readonly #cut = randomId("cut");
  /** Holds the place of the context tokens while the template renders. */
  readonly #context = randomId("context");

  static async load(files: ModelFiles): Promise<Chat> {
    const config = await files.json<ChatConfig>("tokenizer_config.json");
    const given = config.chat_template;
    const template =
      (Array.isArray(given) ? given.find(({ name }) => name === "default")?.template : given) ??
      (await files.text("chat_template.jinja", "Choose a chat model."));
    return new Chat(await loadTokenizer(files), template, config);
  }

  private constructor(tokenizer: Tokenizer, template: string, config: ChatConfig) {
    const textOf = (token: ChatConfig["bos_token"]): string | undefined =>
      typeof token === "string" ? token : token?.content;
    this.tokenizer = tokenizer;
    this.#template = new Template(template);
    this.#marks = { bos_token: textOf(config.bos_token), eos_token: textOf(config.eos_token) };
    this.#controls = [...tokenizer.get_added_tokens_decoder().values()]
      .filter(({ special }) => special)
      .map(({ content }) => content);
  }

  /** The token that ends a turn. */
  get end(): number | undefined {
    return this.tokenizer.token_to_id(this.#marks.eos_token ?? "");
  }

  /** The prompt, up to where the reply starts. The reply continues a last assistant turn. */
  encode(turns: Turn[]): number[] {
    const messages = turns.map(({ role, content, contextAt }) => {
      const parts =
        contextAt === undefined
          ? [content]
          : [content.slice(0, contextAt), content.slice(contextAt)];
      return { role, content: parts.map((part) => this.#defuse(part)).join(this.#context) };
    });
    const prefill = messages.at(-1)?.role === "assistant" ? messages.pop()?.content : "";
    return `${this.#render(messages)}${prefill}`
      .split(this.#context)
      .flatMap((part) => [CONTEXT, ...this.#tokenize(part)])
      .slice(1);
  }

  /** Text alone, with no template around it. */
  encodeText(text: string): number[] {
    return this.#tokenize(this.#defuse(text));
  }

  decode(tokens: number[]): string {
    if (tokens.length === 0) return "";
    const options = { skip_special_tokens: true, clean_up_tokenization_spaces: false };
    return this.tokenizer.decode(tokens, options);
  }

  #tokenize(defused: string): number[] {
    return defused
      .split(this.#cut)
      .flatMap((text) => this.tokenizer.encode(text, { add_special_tokens: false }).ids);
  }

  /** Splits any text that spells a control token, so that a caller cannot forge a turn. */
  #defuse(content: string): string {
    return this.#controls.reduce(
      (text, control) => text.replaceAll(control, () => control[0] + this.#cut + control.slice(1)),
      content,
    );
  }

  #render(messages: Turn[]): string {
    const settings = { add_generation_prompt: true, enable_thinking: false };
    try {
      return this.#template.render({ messages, ...this.#marks, ...settings });
    } catch (cause) {
      const message = `messages: The model's chat template refuses this conversation: ${messageOf(cause)}`;
      throw new ZerolayerError("local_unsupported", message, { status: 400, cause });
    }
  }
}
