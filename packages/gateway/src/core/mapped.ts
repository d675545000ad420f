import { DONE } from "@zerolayer/wire/node";

/**
 * A stream whose items are changed as they pass. Changing it again joins the two functions, so an
 * item waits for one promise however many steps change it. Unlike a generator, it passes on `return`
 * at once, even while its source is stalled.
 */
export class Mapped<From, To> implements AsyncIterable<To> {
  readonly source: AsyncIterable<From>;
  readonly change: (item: From) => To;

  constructor(source: AsyncIterable<From>, change: (item: From) => To) {
    this.source = source;
    this.change = change;
  }

  [Symbol.asyncIterator](): AsyncIterator<To> {
    const items = this.source[Symbol.asyncIterator]();
    const onResult = (result: IteratorResult<From>): IteratorResult<To> =>
      result.done ? result : { done: false, value: this.change(result.value) };
    return {
      next: () => items.next().then(onResult),
      return: async () => onResult((await items.return?.()) ?? DONE),
    };
  }
}

export function mapEach<From, To>(
  stream: AsyncIterable<From>,
  change: (item: From) => To,
): Mapped<unknown, To> {
  if (!(stream instanceof Mapped))
    return new Mapped<unknown, To>(stream, (item) => change(item as From));
  return new Mapped(stream.source, (item) => change(stream.change(item)));
}
