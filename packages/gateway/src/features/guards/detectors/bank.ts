import validator from "validator";
import { digitsOf, type Shape } from "./shape.ts";

/**
 * The prefixes and lengths that are issued. validator's `isCreditCard` takes any length that starts
 * like a Mastercard, and no UnionPay card of 19 digits.
 */
const ISSUED = /^((2[2-7]|35|[456]\d)\d{14}|(4\d|62)\d{17}|3[47]\d{13}|3[0689]\d{12})$/;

export const card: Shape[] = [
  {
    pattern: String.raw`[2-6]\d{3}(\d{10,15}|([ .-]{1,3}\d{4}){3}([ .-]\d{3})?|[ .-]{1,3}\d{6}[ .-]{1,3}\d{4,5})`,
    // The check digit is strong evidence, so up to four cards side by side are not taken for a
    // table row.
    maxNeighbours: 60,
    check(value) {
      const digits = digitsOf(value);
      return ISSUED.test(digits) && validator.isLuhnNumber(digits);
    },
  },
];

export const iban: Shape[] = [
  {
    pattern: String.raw`(IBAN)?[A-Za-z]{2}\d\d([ -]?[A-Za-z0-9]{4}){2,7}([ -]?[A-Za-z0-9]{1,3})?`,
    check: (value) => validator.isIBAN(value.replace(/^IBAN/, "")),
  },
];
