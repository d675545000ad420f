import { fold, isInvisible } from "../match/characters.ts";
import type { Prefilter } from "../match/prefilter.ts";

/** Characters that are read as a digit or `@`, and invisible ones, which can stand inside a value. */
const DISGUISED: string[] = [];
for (let code = 0x80; code <= 0xffff; code++) {
  const plain = fold(code);
  const isDigitOrAt = (plain >= 0x30 && plain <= 0x39) || plain === 0x40;
  if (isDigitOrAt || isInvisible(code)) DISGUISED.push(String.fromCharCode(code));
}
const IN_UTF8 = DISGUISED.map((char) => Buffer.from(char).toString("latin1"));
const FIRST_BYTES = IN_UTF8.map((bytes) => bytes[0]).join("");

/** Every value has `@`, a disguised character, or a digit at which one of these holds. */
const AT_A_DIGIT = [
  // Six digits: phones, cards and most national ids.
  String.raw`(?:[ .()-]{0,3}\d){5}`,
  // IPv4, and IPv6 on either side of a colon.
  String.raw`\.\d{1,3}\.\d`,
  String.raw`[a-fA-F]{0,3}:[\da-fA-F:]`,
  String.raw`(?<=[\da-fA-F:]:[a-fA-F]{0,3}.)`,
  // IBANs, and ids that mix capitals with digits.
  String.raw`(?<=[A-Za-z]{2}\d\d)[ -]?[A-Za-z\d]{4}`,
  String.raw`(?<=[A-Z].)[A-Z\d]{6}`,
  // An escaped `@`.
  "(?<=(?:%|u00)40)",
  // Any of those, with a separator or a letter that is not ASCII.
  String.raw`[\0-\x7f]{0,7}[^\0-\x7f]`,
  String.raw`(?<=[^\0-\x7f][\0-\x7f]{1,7})`,
];

/**
 * Passes over text that cannot hold any detector's value, such as prose with a few short numbers.
 * A new shape must be covered here. The reach allows for the 64 characters of a mailbox.
 */
export const DETECTOR_PREFILTER: Prefilter = {
  pattern: new RegExp(`[\\d@${DISGUISED.join("")}](?:(?<!\\d)|${AT_A_DIGIT.join("|")})`, "g"),
  // No value has a character that JSON escapes, apart from the backslash of an escaped `@`.
  // Starting with a single class of characters makes the search several times quicker.
  inJson: new RegExp(
    `[\\d@${FIRST_BYTES}](?=(?<=@)|(?<=\\d)(?:${AT_A_DIGIT.join("|")})|(?<=(?=${IN_UTF8.join("|")}).))`,
    "g",
  ),
  reach: 96,
};
