import type * as api from "@zerolayer/schema/beta";
import { type HttpResponse, jsonResponse } from "@zerolayer/wire/http";
import type { ApiCall } from "../api/call.ts";
import type { Bundle } from "./bundle.ts";
import { readForm } from "./form.ts";
import type { FormLimits, ReceivedFile } from "./multipart.ts";

const MEGABYTE = 1024 * 1024;

const FILE: FormLimits = {
  bytes: 500 * MEGABYTE,
  tooLarge: "The file is over the limit of 500 MB.",
  // Enough to tell its type.
  keptBytes: 64 * 1024,
  maxParts: 10,
};

const SKILL: FormLimits = {
  bytes: 30 * MEGABYTE,
  tooLarge: "The skill's files are over the limit of 30 MB.",
  keptBytes: 30 * MEGABYTE,
  maxParts: 10_000,
};

/** Only a skill needs the zip and YAML parsers. */
async function bundleOf(files: Blob[]): Promise<Bundle> {
  return (await import("./bundle.ts")).readBundle(files as File[], SKILL.bytes);
}

type StorageRouteId = Extract<keyof api.Operations, `${string}${"File" | "Skill"}${string}`>;

type StorageRoutes = {
  [Id in StorageRouteId]: (
    params: api.Operations[Id]["params"],
    call: ApiCall,
  ) => HttpResponse | Promise<HttpResponse>;
};

/** The routes of files and skills. Those with a form get only the params of the path. */
export const storageRoutes: StorageRoutes = {
  uploadFile: async (inPath, call) => {
    const { file, expires_in_seconds } = await readForm("uploadFile", inPath, call, FILE);
    const { files } = call.storage;
    return jsonResponse(await files.upload(file as ReceivedFile, expires_in_seconds, call.caller));
  },
  listFiles: (params, { storage, caller }) => jsonResponse(storage.files.list(params, caller)),
  getFile: ({ file_id }, { storage, caller }) => jsonResponse(storage.files.get(file_id, caller)),
  downloadFile: ({ file_id }, { storage, caller }) => {
    const [{ mime_type, size_bytes }, body] = storage.files.download(file_id, caller);
    const headers = { "content-type": mime_type, "content-length": `${size_bytes}` };
    return { status: 200, headers, body };
  },
  deleteFile: ({ file_id }, { storage, caller }) =>
    jsonResponse(storage.files.delete(file_id, caller)),

  createSkill: async (inPath, call) => {
    const { files, display_name } = await readForm("createSkill", inPath, call, SKILL);
    const bundle = await bundleOf(files);
    return jsonResponse(call.storage.skills.create(bundle, display_name, call.caller));
  },
  listSkills: (params, { storage, caller }) => jsonResponse(storage.skills.list(params, caller)),
  getSkill: ({ skill_id }, { storage, caller }) =>
    jsonResponse(storage.skills.get(skill_id, caller)),
  deleteSkill: ({ skill_id }, { storage, caller }) =>
    jsonResponse(storage.skills.delete(skill_id, caller)),

  createSkillVersion: async (inPath, call) => {
    const { skill_id, files } = await readForm("createSkillVersion", inPath, call, SKILL);
    const bundle = await bundleOf(files);
    return jsonResponse(call.storage.skills.createVersion(skill_id, bundle, call.caller));
  },
  listSkillVersions: (params, { storage, caller }) =>
    jsonResponse(storage.skills.listVersions(params, caller)),
  getSkillVersion: (params, { storage, caller }) =>
    jsonResponse(storage.skills.getVersion(params, caller)),
  downloadSkillVersion: (params, { storage, caller }) => ({
    status: 200,
    headers: { "content-type": "application/zip" },
    body: storage.skills.download(params, caller),
  }),
  deleteSkillVersion: (params, { storage, caller }) =>
    jsonResponse(storage.skills.deleteVersion(params, caller)),
};
