import { type Block, type BlockOf, type Item, itemOf } from "./item.ts";
import { CONTENT } from "./turns.ts";

/** The sound blocks of all messages, in order and by type, with those that stand inside others. */
export class BlockIndex {
  readonly #byType = new Map<string, Item<Block>[]>();

  of<Type extends Block["type"]>(type: Type): readonly Item<BlockOf<Type>>[] {
    return (this.#byType.get(type) ?? NONE) as Item<BlockOf<Type>>[];
  }

  add(item: Item<Block>): void {
    const block = item.value;
    const known = this.#byType.get(block.type);
    if (known) known.push(item);
    else this.#byType.set(block.type, [item]);

    if (block.type === "tool_result" || block.type === "search_result")
      this.#addAll(block.content, item, CONTENT);
    else if (block.type === "document" && block.source.type === "content")
      this.#addAll(block.source.content, item, SOURCE_CONTENT);
  }

  #addAll(content: string | Block[] | undefined, parent: Item, list: readonly string[]): void {
    if (!Array.isArray(content)) return;
    for (const [index, block] of content.entries()) this.add(itemOf(block, parent, list, index));
  }
}

const NONE: readonly Item[] = [];
const SOURCE_CONTENT = ["source", "content"];

/** Whether a block stands directly in a message. */
export function isTopLevel({ parent }: Item): boolean {
  return parent?.parent === undefined;
}
