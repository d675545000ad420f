export type Finding =
  | { status: "pass" | "undecided"; detail: string }
  | { status: "fail"; detail: string; cure: string };

export const pass = (detail: string): Finding => ({ status: "pass", detail });

export const fail = (detail: string, cure: string): Finding => ({ status: "fail", detail, cure });

/** `why` says what kept the check from a verdict. */
export const undecided = (why: string): Finding => ({ status: "undecided", detail: why });
