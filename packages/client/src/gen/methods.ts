// Generated from proto/ by `npm run generate`. Do not edit.

import type { Answer } from "../call.ts";
import type { CallOptions } from "../options.ts";
import type { Pages } from "../pages.ts";
import type { MessageStream } from "../stream.ts";
import type { WithUploads } from "../upload.ts";

export type OperationId =
  | "listProfiles"
  | "getProfile"
  | "checkSafety"
  | "getCaller"
  | "getUsage"
  | "createFeedback"
  | "getRolloutStatus"
  | "createMessage"
  | "streamMessage"
  | "countTokens"
  | "createBatch"
  | "listBatches"
  | "getBatch"
  | "cancelBatch"
  | "deleteBatch"
  | "getBatchResults"
  | "listModels"
  | "getModel"
  | "uploadFile"
  | "listFiles"
  | "getFile"
  | "downloadFile"
  | "deleteFile"
  | "createSkill"
  | "listSkills"
  | "getSkill"
  | "deleteSkill"
  | "createSkillVersion"
  | "listSkillVersions"
  | "getSkillVersion"
  | "downloadSkillVersion"
  | "deleteSkillVersion";

/** What each route takes and gives, in one view of the API. */
export type Operations = Record<OperationId, { params: unknown; answer: unknown }>;

export interface Methods<Api extends Operations> {
  profiles: {
    /** Lists the profiles that the key may use, by name. */
    list(params?: Api["listProfiles"]["params"], options?: CallOptions): Pages<Api["listProfiles"]["answer"]>;
    /** Gets a profile and the schema of its params. */
    retrieve(name: string, options?: CallOptions): Answer<Api["getProfile"]["answer"]>;
  };
  safety: {
    /** Tells which of a profile's guards a text would trip. No model is called. */
    check(params: Api["checkSafety"]["params"], options?: CallOptions): Answer<Api["checkSafety"]["answer"]>;
  };
  caller: {
    /** Gets the scopes and expiry of the caller's own key, and the gateway's time. */
    retrieve(options?: CallOptions): Answer<Api["getCaller"]["answer"]>;
  };
  usage: {
    /**
     * Reports the tokens and the cost of the key's own account, or with `admin.read` of every
     * account.
     */
    retrieve(params?: Api["getUsage"]["params"], options?: CallOptions): Answer<Api["getUsage"]["answer"]>;
  };
  feedback: {
    /**
     * Scores the answer to one of the account's own requests. A later score replaces an earlier one.
     */
    create(params: Api["createFeedback"]["params"], options?: CallOptions): Answer<Api["createFeedback"]["answer"]>;
  };
  rollouts: {
    /** Compares the canary of each rollout with its stable version. */
    status(options?: CallOptions): Answer<Api["getRolloutStatus"]["answer"]>;
  };
  messages: {
    /** Gets the model's next message. */
    create(params: Api["createMessage"]["params"], options?: CallOptions): Answer<Api["createMessage"]["answer"]>;
    /** Gets the model's next message as it is written. */
    stream(params: Api["streamMessage"]["params"], options?: CallOptions): MessageStream<Api["streamMessage"]["answer"]>;
    /** Counts a request's input tokens. */
    countTokens(params: Api["countTokens"]["params"], options?: CallOptions): Answer<Api["countTokens"]["answer"]>;
    batches: {
      /** Starts a batch. */
      create(params: Api["createBatch"]["params"], options?: CallOptions): Answer<Api["createBatch"]["answer"]>;
      /** Lists batches, newest first. */
      list(params?: Api["listBatches"]["params"], options?: CallOptions): Pages<Api["listBatches"]["answer"]>;
      /** Gets a batch. Poll it to learn when the batch has ended. */
      retrieve(message_batch_id: string, options?: CallOptions): Answer<Api["getBatch"]["answer"]>;
      /** Cancels the requests of a batch that have not run yet. */
      cancel(message_batch_id: string, options?: CallOptions): Answer<Api["cancelBatch"]["answer"]>;
      /** Deletes a batch that has ended. */
      delete(message_batch_id: string, options?: CallOptions): Answer<Api["deleteBatch"]["answer"]>;
      /** Reads the results of a batch that has ended, in any order. */
      results(message_batch_id: string, options?: CallOptions): AsyncGenerator<Api["getBatchResults"]["answer"]>;
    };
  };
  models: {
    /** Lists models, newest first. */
    list(params?: Api["listModels"]["params"], options?: CallOptions): Pages<Api["listModels"]["answer"]>;
    /** Gets a model by its id or an alias. */
    retrieve(model_id: string, options?: CallOptions): Answer<Api["getModel"]["answer"]>;
  };
  files: {
    /** Uploads a file, which messages can then name by its id. */
    upload(params: WithUploads<Api["uploadFile"]["params"]>, options?: CallOptions): Answer<Api["uploadFile"]["answer"]>;
    /** Lists files, newest first. */
    list(params?: Api["listFiles"]["params"], options?: CallOptions): Pages<Api["listFiles"]["answer"]>;
    /** Gets a file's name, type and size. */
    retrieveMetadata(file_id: string, options?: CallOptions): Answer<Api["getFile"]["answer"]>;
    /** Reads a file that a tool has made. An upload cannot be downloaded. */
    download(file_id: string, options?: CallOptions): Promise<Response>;
    /** Deletes a file. */
    delete(file_id: string, options?: CallOptions): Answer<Api["deleteFile"]["answer"]>;
  };
  skills: {
    /** Uploads a skill's first version. */
    create(params: WithUploads<Api["createSkill"]["params"]>, options?: CallOptions): Answer<Api["createSkill"]["answer"]>;
    /** Lists your own skills and Anthropic's. */
    list(params?: Api["listSkills"]["params"], options?: CallOptions): Pages<Api["listSkills"]["answer"]>;
    /** Gets a skill. */
    retrieve(skill_id: string, options?: CallOptions): Answer<Api["getSkill"]["answer"]>;
    /** Deletes a skill and all of its versions. */
    delete(skill_id: string, options?: CallOptions): Answer<Api["deleteSkill"]["answer"]>;
    versions: {
      /** Uploads a skill's next version. */
      create(skill_id: string, params: WithUploads<Omit<Api["createSkillVersion"]["params"], "skill_id">>, options?: CallOptions): Answer<Api["createSkillVersion"]["answer"]>;
      /** Lists a skill's versions. */
      list(skill_id: string, params?: Omit<Api["listSkillVersions"]["params"], "skill_id">, options?: CallOptions): Pages<Api["listSkillVersions"]["answer"]>;
      /** Gets a version of a skill. */
      retrieve(skill_id: string, version: string, options?: CallOptions): Answer<Api["getSkillVersion"]["answer"]>;
      /** Reads a version's files as a zip archive. The official SDKs have this only as a beta. */
      download(skill_id: string, version: string, options?: CallOptions): Promise<Response>;
      /** Deletes a version of a skill. */
      delete(skill_id: string, version: string, options?: CallOptions): Answer<Api["deleteSkillVersion"]["answer"]>;
    };
  };
}
