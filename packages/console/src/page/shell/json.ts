const { rawJSON, isRawJSON } = JSON as {
  rawJSON?: (source: string) => unknown;
  isRawJSON?: (value: unknown) => boolean;
};

/** A reviver with which `JSON.stringify` gives a number back as it was written, if the browser can. */
export function keepDigits(_key: string, value: unknown, context?: { source?: string }): unknown {
  const source = typeof value === "number" && context?.source;
  return source && rawJSON && source !== String(value) ? rawJSON(source) : value;
}

/** Whether a value is a number that `keepDigits` kept, though it looks like an object. */
export function isKeptNumber(value: unknown): boolean {
  return isRawJSON?.(value) ?? false;
}

/** As `JSON.parse`, but an integer that a double would round keeps its digits. */
export function parseKeepingDigits(text: string): unknown {
  return JSON.parse(text, /\d{16}/.test(text) ? keepDigits : undefined);
}
