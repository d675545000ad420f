import type { ContentBlock } from "@zerolayer/schema/beta";
import type { Turn } from "@zerolayer/schema/mock";
import type { ApiCall } from "../api/call.ts";
import { chaosFor } from "../faults/chaos.ts";
import { errorOf } from "../faults/failure.ts";
import { isBroken } from "../faults/stream.ts";
import { andThen, type MaybePromise } from "../maybe-async.ts";
import { checkAgainstRequest } from "../script/conflicts.ts";
import { pickSummaryTurn, pickTurn } from "../script/pick.ts";
import { hasContent } from "../script/rule.ts";
import { type Drafting, draft } from "./draft.ts";
import { improvise, withClosingWords } from "./improvise.ts";
import type { Prompt } from "./prompt.ts";

/** What the model means to say, before any limit cuts it. */
export interface Composition {
  turn: Turn;
  blocks: ContentBlock[];
  /** Whether the mock chose the content, for want of a script. */
  isDefault?: boolean;
}

/** Chooses the script's turn or the default reply. It throws the error that a turn asks for. */
export function compose(
  { conversation, compaction }: Prompt,
  call: ApiCall,
): MaybePromise<Composition> {
  const chaosFaults = call.batched ? undefined : chaosFor(call.caller);
  const pick = compaction?.stops ? pickSummaryTurn : pickTurn;
  // A turn that chaos breaks is kept for the retry.
  return andThen(pick(conversation, call, !chaosFaults || !isBroken(chaosFaults)), (picked) => {
    const turn = chaosFaults
      ? { ...picked, faults: [...(picked.faults ?? []), ...chaosFaults] }
      : picked;
    if (turn.error && !turn.faults?.includes("error_event")) throw errorOf(turn.error, turn);
    if (compaction?.stops) return { turn, blocks: turn.content ?? [] };

    const isDefault = !hasContent(turn);
    const reply = call.caller.setting("reply");
    const content = isDefault
      ? improvise(conversation, reply)
      : withClosingWords(turn, conversation, reply);
    return andThen(content, (said) =>
      toComposition({
        turn: isDefault ? Object.assign({}, turn, said) : said,
        isDefault,
        conversation,
        call,
      }),
    );
  });
}

function toComposition(drafting: Drafting): MaybePromise<Composition> {
  const { turn, isDefault, conversation, call } = drafting;
  return andThen(draft(drafting), (blocks) => {
    if (isDefault) return { turn, blocks, isDefault };
    return checkAgainstRequest(turn, blocks, conversation.params, call).then(() => ({
      turn,
      blocks,
    }));
  });
}
