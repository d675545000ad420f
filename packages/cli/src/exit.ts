export const EXIT = {
  fine: 0,
  findings: 1,
  /** Wrong usage, or input that cannot be read. */
  unusable: 2,
  /** Ended by Ctrl-C, as a shell reports it. */
  interrupted: 130,
} as const;
