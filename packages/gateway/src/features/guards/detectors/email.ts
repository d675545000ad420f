import validator from "validator";
import type { Shape } from "./shape.ts";

const LETTER = "A-Za-zÀ-ÖØ-öø-ɏ";
/** As it is written in text, in a URL and in JSON. */
const AT = String.raw`@|%40|\\u0040`;
const ANY_AT = new RegExp(AT);
/** Texts that only look like addresses, such as `logo@2x.png` and `git@github.com:acme/shop`. */
const NO_MAILBOX = /\.(png|jpe?g|gif|webp|svg|css|js|json|service)$|^git@/i;

export const email: Shape[] = [
  {
    pattern: `[${LETTER}0-9_][${LETTER}0-9_.%+'-]{0,63}(${AT})([${LETTER}0-9-]{1,63}\\.){1,6}[${LETTER}]{2,24}`,
    joins: true,
    check: (value) => !NO_MAILBOX.test(value) && validator.isEmail(value.replace(ANY_AT, "@")),
  },
];
