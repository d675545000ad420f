/**
 * The size of the definitions that Anthropic writes itself, on the `claude-3` tokenizer. The first
 * entry that starts a tool's type applies. The figures come from recordings that are not held out of
 * the fit. Those for computer use and for unlisted types are assumed.
 */
const SIZES: [typePrefix: string, tokens: number][] = [
  ["advisor_", 540],
  ["bash_", 245],
  ["code_execution_20250522", 430],
  ["code_execution_", 1750],
  ["computer_", 1220],
  ["text_editor_", 760],
  ["tool_search_", 200],
  ["web_fetch_", 520],
  ["web_search_", 1710],
];
const UNKNOWN_SIZE = 700;

export function sizeOfBuiltIn(type: unknown): number {
  const known = typeof type === "string" && SIZES.find(([prefix]) => type.startsWith(prefix));
  return known ? known[1] : UNKNOWN_SIZE;
}
