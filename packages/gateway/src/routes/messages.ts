import type { Handler, HttpResponse } from "@zerolayer/wire/http";
import { readBudget } from "../budget/budget.ts";
import { keepBudget } from "../budget/keep.ts";
import type { Exchange } from "../exchange.ts";
import { checkOutputFormat } from "../guards/output-format.ts";
import { guards } from "../guards/step.ts";
import type { Store } from "../limits/store.ts";
import { pipeline, type Step, toResponse } from "../pipeline.ts";
import { openCall } from "../request/open.ts";
import { confine } from "../steps/confine.ts";
import { contextVersion } from "../steps/context-version.ts";
import { requireConsent } from "../steps/enforce.ts";
import { limit } from "../steps/limit.ts";
import { applyProfiles } from "../steps/profiles.ts";
import { shortForms } from "../steps/short-forms.ts";
import { streamTiming } from "../steps/stream-timing.ts";
import { signToolIds } from "../tool-ids/step.ts";
import { toolLoop } from "../tools/loop/step.ts";
import { offerTools } from "../tools/offer.ts";
import type { Toolbox } from "../tools/toolbox.ts";
import { sendTo } from "../upstream/send.ts";
import { forward } from "./forward.ts";

/** Serves messages and token counts, which take the same path. */
export function messageRoute(
  upstream: Handler,
  store: Store,
  toolbox: Toolbox,
  measures: Step[],
): (exchange: Exchange, counting: boolean) => Promise<HttpResponse> {
  const send = pipeline(
    [
      streamTiming,
      contextVersion,
      shortForms,
      applyProfiles(upstream),
      ...measures,
      signToolIds,
      offerTools(toolbox.tools),
      readBudget,
      confine,
      requireConsent,
      checkOutputFormat,
      toolLoop(toolbox.maxTurns, store),
      guards(store),
      // Whatever calls the upstream again stands above these two, which charge each call.
      keepBudget,
      limit(store),
    ],
    sendTo(upstream),
  );
  return async (exchange, counting) => {
    const call = await openCall(exchange, counting, store);
    return call ? toResponse(await send(call)) : forward(exchange, upstream, store);
  };
}
