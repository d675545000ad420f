const { rawJSON } = JSON as { rawJSON?: (source: string) => unknown };

/** Keeps the source of an integer that a double would round, where the browser can do that. */
function keepDigits(_key: string, value: unknown, context?: { source?: string }): unknown {
  const isRounded = Number.isInteger(value) && !Number.isSafeInteger(value);
  return isRounded && rawJSON && context?.source ? rawJSON(context.source) : value;
}

/** As `JSON.parse`, but `JSON.stringify` gives a long integer's digits back as they were. */
export function parseKeepingDigits(text: string): unknown {
  return JSON.parse(text, /\d{16}/.test(text) ? keepDigits : undefined);
}
