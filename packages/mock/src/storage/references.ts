import type { MessageCreateParams } from "@zerolayer/schema/beta";
import { ZerolayerError } from "@zerolayer/wire";
import { isObject, listOf } from "@zerolayer/wire/json";
import type { ApiCall } from "../api/call.ts";

/** The media types that each kind of block takes. A container takes any. */
const MEDIA_TYPES: Record<string, string[]> = {
  document: ["application/pdf", "text/plain"],
  image: ["image/jpeg", "image/png", "image/gif", "image/webp"],
};

/** Several times what a token of any ordinary text holds, so a refusal by size is beyond doubt. */
const MAX_BYTES_PER_TOKEN = 16;

/**
 * Refuses a request that names a file or a skill which its key cannot use. The ids in assistant
 * turns are not looked at, since they only record what a tool once made. Returns the fewest tokens
 * that the request's text files can have.
 */
export function checkReferences(
  { messages, container }: Pick<MessageCreateParams, "messages" | "container">,
  call: ApiCall,
): number {
  let textBytes = 0;
  for (const [index, { role, content }] of messages.entries()) {
    if (role !== "user" || !Array.isArray(content)) continue;
    textBytes += checkBlocks(content, `messages.${index}`, call);
  }
  const skills = typeof container === "object" ? (container?.skills ?? []) : [];
  for (const [index, { type, skill_id, version = "latest" }] of skills.entries()) {
    // Anthropic may have published skills since the mock was written.
    if (type === "custom") checkSkill(skill_id, version, `container.skills.${index}: `, call);
  }
  return Math.floor(textBytes / MAX_BYTES_PER_TOKEN);
}

/** Returns the bytes of the text files that the model is to read. So does `checkFile`. */
function checkBlocks(blocks: unknown, parent: string, call: ApiCall): number {
  let textBytes = 0;
  for (const [index, block] of listOf(blocks).entries()) {
    if (!isObject(block) || block.type === "text") continue;
    const path = `${parent}.content.${index}`;
    const source = isObject(block.source) ? block.source : block;
    if (typeof source.file_id === "string") {
      textBytes += checkFile(source.file_id, `${block.type}`, path, call);
    }
    textBytes += checkBlocks(source.content, source === block ? path : `${path}.source`, call);
  }
  return textBytes;
}

function checkFile(
  id: string,
  blockType: string,
  path: string,
  { storage, caller }: ApiCall,
): number {
  if (caller.setting("trust_ids") && !storage.files.hasSeen(id, caller)) return 0;
  const { mime_type, size_bytes } = storage.files.getUnexpired(id, caller, `${path}: `);
  const allowed = MEDIA_TYPES[blockType];
  if (!allowed) return 0;
  if (allowed.includes(mime_type)) return mime_type === "text/plain" ? size_bytes : 0;
  const message = `${path}: The file ${id} is ${mime_type}, and this ${blockType} block takes only ${allowed.join(", ")}. Use the block for its type, or container_upload.`;
  throw new ZerolayerError("wrong_file_type", message, { status: 400 });
}

function checkSkill(
  id: string,
  version: string,
  place: string,
  { storage, caller }: ApiCall,
): void {
  if (caller.setting("trust_ids") && !storage.skills.has(id, caller)) return;
  try {
    storage.skills.getVersion({ skill_id: id, version }, caller);
  } catch (error) {
    if (!(error instanceof ZerolayerError)) throw error;
    const message = `${place}${error.message} Create it first, or set \`trust_ids\` in the mock's script.`;
    throw new ZerolayerError(error.code, message, { status: 400 });
  }
}
