import type { Feedback, FeedbackCreateParams } from "@zerolayer/schema/context";
import { cureOf } from "@zerolayer/validate";
import * as shapes from "@zerolayer/validate/shapes/context";
import { ZerolayerError } from "@zerolayer/wire";
import type { Call } from "../core/call.ts";
import { badRequest } from "../core/errors.ts";
import type { Ledger } from "../sinks/ledger/ledger.ts";

/** Serves `POST /v1/feedback`. Another account's request gets the same 404 as one that never was. */
export async function createFeedback({ body, exchange }: Call, ledger: Ledger): Promise<Feedback> {
  const [fault] = shapes.FeedbackCreateParams(body.value) ?? [];
  if (fault) {
    const message = `${fault.location.join(".")}: ${fault.message}. ${cureOf(fault)}`;
    throw badRequest("invalid_feedback", message);
  }
  const { request_id, score } = body.value as unknown as FeedbackCreateParams;
  const { caller, request } = exchange;
  if (await ledger.rate(caller.account, request_id, score, request.signal)) {
    return { type: "feedback", request_id, score };
  }
  const message =
    "request_id: This account has no such request in the ledger. Send the `request-id` header of an answer.";
  throw new ZerolayerError("request_not_found", message, { status: 404 });
}
