import { counted } from "@zerolayer/wire";
import { Fragment, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const HEAD = 10;
const TAIL = 40;
const STEP = 200;
/** A gap of so few items would take as much room as they do. */
const MIN_GAP = 4;

/** From the first index up to, and not including, the second. */
type Range = [from: number, to: number];

interface WindowedProps<Item> {
  items: readonly Item[];
  /** What one item is called. */
  noun: string;
  class?: string;
  /** Indexes that must be drawn, with their neighbours. */
  reveal?: number[];
  /** It returns one element. */
  children: (item: Item, index: number) => VNode;
}

/** A list of any length. It draws its two ends, and a gap between them opens when it is asked to. */
export function Windowed<Item>(props: WindowedProps<Item>): VNode {
  const { items, noun, reveal = [], children: draw } = props;
  const box = useRef<HTMLDivElement>(null);
  const [opened, setOpened] = useState<{ ranges: Range[]; childAt?: number }>({ ranges: [] });
  // The button that was pressed is gone, so the focus goes to the item that took its place.
  useLayoutEffect(() => {
    const element = box.current?.children[opened.childAt ?? -1];
    if (!(element instanceof HTMLElement)) return;
    element.tabIndex = -1;
    element.focus({ preventScroll: true });
  }, [opened]);

  // An item that has had the focus stays, though a growing list's tail moves past it.
  const touched = useRef(new Set<number>());
  const ranges: Range[] = [
    [0, HEAD],
    [items.length - TAIL, items.length],
    ...opened.ranges,
    ...[...reveal, ...touched.current].map((at): Range => [at - 2, at + 3]),
  ];
  const nodes: VNode[] = [];
  const indexes: (number | undefined)[] = [];
  let next = 0;
  for (const [start, to] of ranges.sort((a, b) => a[0] - b[0])) {
    const [gapAt, childAt] = [next, nodes.length];
    const hidden = Math.min(start, items.length) - next;
    if (hidden >= MIN_GAP) {
      const open = (): void =>
        setOpened({ ranges: [...opened.ranges, [gapAt, gapAt + STEP]], childAt });
      nodes.push(
        <button key={`gap-${gapAt}`} type="button" class="gap" onClick={open}>
          Show {hidden > STEP && `${STEP} of `}
          {counted(hidden, `more ${noun}`)}
        </button>,
      );
      indexes.push(undefined);
      next += hidden;
    }
    for (; next < Math.min(to, items.length); next++) {
      nodes.push(<Fragment key={next}>{draw(items[next] as Item, next)}</Fragment>);
      indexes.push(next);
    }
  }
  const touch = ({ target, currentTarget }: Event): void => {
    const children = [...(currentTarget as Element).children];
    const at = indexes[children.findIndex((child) => child.contains(target as Node))];
    if (at !== undefined) touched.current.add(at);
  };
  return (
    <div ref={box} class={props.class ?? "stack"} onFocusIn={touch}>
      {nodes}
    </div>
  );
}
