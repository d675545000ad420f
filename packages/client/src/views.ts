import type * as stableApi from "@zerolayer/schema";
import type * as betaApi from "@zerolayer/schema/beta";
import type * as beta from "@zerolayer/schema/context";
import type * as stable from "@zerolayer/schema/context-stable";
import type { CONTEXT_VERSION } from "@zerolayer/wire/protocol";
import type { Answer } from "./call.ts";
import type { Methods, Operations } from "./gen/methods.ts";
import type { LoopOptions, LoopResult, ToolRunner } from "./loop.ts";
import type { CallOptions } from "./options.ts";
import type { ProfileFields, ProfileName } from "./profiles.ts";
import type { Runnable } from "./tools.ts";
import type { Format, Parsed, ParsedStream } from "./typed/parse.ts";

/** The generated types that make up one view of the API. */
interface View {
  operations: Operations;
  create: { messages: unknown[]; tools?: unknown[]; output_config?: object };
  count: unknown;
  message: unknown;
  contextMessage: unknown;
  event: unknown;
  /** What the view adds to a request. */
  extra: unknown;
}

export interface StableView {
  operations: stableApi.Operations & stable.Operations;
  create: stable.GatewayMessageCreateParams;
  count: stable.GatewayCountTokensParams;
  message: stable.GatewayMessage;
  contextMessage: stable.ContextMessage;
  event: stable.GatewayStreamEvent;
  extra: unknown;
}

export interface BetaView {
  operations: betaApi.Operations & beta.Operations;
  create: beta.GatewayMessageCreateParams;
  count: beta.GatewayCountTokensParams;
  message: beta.GatewayMessage;
  contextMessage: beta.ContextMessage;
  event: beta.GatewayStreamEvent;
  extra: { betas?: readonly string[] };
}

type WithProfileName<Turn> = Turn extends { role: "user" }
  ? Omit<Turn, "context_profile"> & { context_profile?: ProfileName }
  : Turn;

/** An entry of `messages`: a turn, or a whole answer as it came. */
export type TurnOf<V extends View> =
  WithProfileName<V["create"]["messages"][number]> | V["message"] | V["contextMessage"];

type Profiled<Params> = Omit<Params, keyof ProfileFields> & ProfileFields;

/** A profile may supply `max_tokens`, so only a request that names none must have it. */
type Capped<Params> = "max_tokens" extends keyof Params
  ? Partial<Pick<Params, "max_tokens">> & (Pick<Params, "max_tokens"> | { context_profile: string })
  : unknown;

export type RequestOf<V extends View, Params = V["create"]> = Profiled<
  Omit<Params, "messages" | "stream" | "max_tokens"> & { messages: TurnOf<V>[] }
> &
  Capped<Params> &
  V["extra"];

/** A request whose tools may have a `run` function. */
export type LoopRequestOf<V extends View> = RequestOf<
  V,
  Omit<V["create"], "tools"> & { tools?: (NonNullable<V["create"]["tools"]>[number] & Runnable)[] }
>;

type MessageOf<V extends View, Version> = Version extends typeof CONTEXT_VERSION
  ? V["contextMessage"]
  : V["message"];

type BatchOf<Params, V extends View> = Params extends { requests: (infer Each)[] }
  ? {
      requests: (Omit<Each, "params"> & {
        params: Omit<Each[keyof Each & "params"], "messages"> & { messages: TurnOf<V>[] };
      })[];
    }
  : never;

/** Where the client's types say more than the route's own. */
interface Refined<V extends View, Version> {
  createMessage: { params: RequestOf<V>; answer: MessageOf<V, Version> };
  streamMessage: { params: RequestOf<V>; answer: V["event"] };
  countTokens: {
    params: RequestOf<V, V["count"]>;
    answer: V["operations"]["countTokens"]["answer"];
  };
  createBatch: {
    params: BatchOf<V["operations"]["createBatch"]["params"], V> & V["extra"];
    answer: V["operations"]["createBatch"]["answer"];
  };
  checkSafety: {
    params: Profiled<V["operations"]["checkSafety"]["params"]>;
    answer: V["operations"]["checkSafety"]["answer"];
  };
}

type OperationsOf<V extends View, Version> = {
  [Id in keyof Operations]: Id extends keyof Refined<V, Version>
    ? Refined<V, Version>[Id]
    : V["operations"][Id];
};

interface Loop<V extends View, Version> {
  /** Calls the model, runs the tools that it asks for and sends their results, until it is done. */
  runTools(
    request: LoopRequestOf<V>,
    options: LoopOptions<LoopRequestOf<V>, V["message"], V["event"]> & { onStream: unknown },
  ): Promise<LoopResult<LoopRequestOf<V>, V["message"]>>;
  runTools(
    request: LoopRequestOf<V>,
    options?: LoopOptions<LoopRequestOf<V>, MessageOf<V, Version>, V["event"]>,
  ): Promise<LoopResult<LoopRequestOf<V>, MessageOf<V, Version>>>;
  /** The same loop, to iterate answer by answer, or to await for the last one. */
  toolRunner(
    request: LoopRequestOf<V>,
    options: LoopOptions<LoopRequestOf<V>, V["message"], V["event"]> & { onStream: unknown },
  ): ToolRunner<LoopRequestOf<V>, V["message"]>;
  toolRunner(
    request: LoopRequestOf<V>,
    options?: LoopOptions<LoopRequestOf<V>, MessageOf<V, Version>, V["event"]>,
  ): ToolRunner<LoopRequestOf<V>, MessageOf<V, Version>>;
}

type ParseRequestOf<V extends View, Output> = RequestOf<V, Omit<V["create"], "output_config">> & {
  output_config: Omit<NonNullable<V["create"]["output_config"]>, "format"> & {
    format: Format<Output>;
  };
};

interface Parse<V extends View, Version> {
  /**
   * Gets an answer in the shape of a schema, and checks it. The value is in `parsed_output`. A
   * refusal, a cut-off answer or output that does not fit throws, with the answer in
   * `details.message`. Wrap a Valibot schema in `toStandardJsonSchema` from
   * `@valibot/to-json-schema`. For a library that gives no JSON Schema, use
   * `outputFormat(schema, { jsonSchema })`.
   */
  parse<Output>(
    request: ParseRequestOf<V, Output>,
    options?: CallOptions,
  ): Answer<Parsed<MessageOf<V, Version>, Output>>;
  /** With a schema as its format, a stream's final message has `parsed_output`. */
  stream<Output>(
    request: ParseRequestOf<V, Output>,
    options?: CallOptions,
  ): ParsedStream<V["event"], Output>;
}

export type Resources<V extends View, Version> = {
  messages: Loop<V, Version> & Parse<V, Version>;
} & Methods<OperationsOf<V, Version>>;
