import type {
  BashCodeExecutionResult,
  CodeExecutionResult,
  Container,
  ContentBlock,
  MessageCreateParams,
  TextEditorCodeExecutionToolResultBlock,
} from "@zerolayer/schema/beta";
import { digest } from "../text.ts";
import type { Caller } from "../world.ts";
import { usesContainer } from "./declared.ts";
import type { Run } from "./run.ts";

const CONTAINER_LIFETIME_MS = 3_600_000;

export function runCode({ text = "ok\n" }: Pick<Run, "text">): CodeExecutionResult {
  return { type: "code_execution_result", stdout: text, stderr: "", return_code: 0, content: [] };
}

export function runCommand({ text = "ok\n" }: Run): BashCodeExecutionResult {
  return {
    type: "bash_code_execution_result",
    stdout: text,
    stderr: "",
    return_code: 0,
    content: [],
  };
}

export function runEditor({
  input,
  text = "ok\n",
}: Run): TextEditorCodeExecutionToolResultBlock["content"] {
  if (input.command === "create") {
    return { type: "text_editor_code_execution_create_result", is_file_update: false };
  }
  const linesOf = (value: unknown): string[] => `${value ?? ""}`.replace(/\n$/, "").split("\n");
  if (input.command === "str_replace") {
    const [before, after] = [linesOf(input.old_str), linesOf(input.new_str)];
    return {
      type: "text_editor_code_execution_str_replace_result",
      lines: [...before.map((line) => `-${line}`), ...after.map((line) => `+${line}`)],
      old_start: 1,
      old_lines: before.length,
      new_start: 1,
      new_lines: after.length,
    };
  }
  const { length } = linesOf(text);
  return {
    type: "text_editor_code_execution_view_result",
    file_type: "text",
    content: text,
    start_line: 1,
    num_lines: length,
    total_lines: length,
  };
}

/** The container of an answer that ran code: the one that the request names, or a new one. */
export function containerOf(
  content: ContentBlock[],
  { container }: MessageCreateParams,
  caller: Caller,
): Container | null {
  const call = content.find(
    (block) =>
      block.type === "code_execution_tool_result" ||
      (block.type === "server_tool_use" && usesContainer(block.name)),
  );
  if (!call) return null;
  const { id, skills } = typeof container === "string" ? { id: container } : (container ?? {});
  return {
    id: id ?? `container_${digest(call)}`,
    expires_at: new Date(caller.now() + CONTAINER_LIFETIME_MS).toISOString(),
    skills: skills?.map(({ version = "latest", ...skill }) => ({ ...skill, version })) ?? null,
  };
}
