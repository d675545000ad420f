/** A copy of some headers without those that are named or undefined. */
export function omit<Value>(
  headers: Readonly<Record<string, Value | undefined>>,
  names: ReadonlySet<string>,
): Record<string, Value> {
  const kept: Record<string, Value> = {};
  for (const name in headers) {
    const value = headers[name];
    if (value !== undefined && !names.has(name)) kept[name] = value;
  }
  return kept;
}

/** Whether an answer's headers announce server-sent events. */
export function isEventStream(headers: Readonly<Record<string, unknown>>): boolean {
  const type = headers["content-type"];
  return typeof type === "string" && type.startsWith("text/event-stream");
}

/** Whether they announce the binary stream of events that Bedrock sends in their place. */
export function isAwsEventStream(headers: Readonly<Record<string, unknown>>): boolean {
  const type = headers["content-type"];
  return typeof type === "string" && type.startsWith("application/vnd.amazon.eventstream");
}
