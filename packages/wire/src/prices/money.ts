import { ZerolayerError } from "../errors.ts";

/** An amount of US dollars, in units of 10^-12. Every list price of one token is a whole number. */
export type Money = bigint;

const DECIMALS = 12;
export const DOLLAR: Money = 10n ** BigInt(DECIMALS);

const DECIMAL = /^(-?)(?=\.?\d)(\d{0,30})(?:\.(\d{0,30}))?(?:e([+-]?\d{1,3}))?$/i;

/**
 * Reads decimal text, such as `12.50`, and rounds it to the nearest unit. A number is read from its
 * shortest text, which has the digits that were written in the JSON or YAML if those were at most 15.
 */
export function parseDollars(dollars: string | number): Money {
  const match = DECIMAL.exec(String(dollars));
  if (!match) {
    throw new ZerolayerError("invalid_amount", `\`${dollars}\` is not an amount, such as 12.50.`);
  }
  const [, sign, whole = "", fraction = "", exponent = "0"] = match;
  const shift = BigInt(DECIMALS - fraction.length + Number(exponent));
  const digits = BigInt(sign + whole + fraction);
  return shift >= 0n ? digits * 10n ** shift : divide(digits, 10n ** -shift);
}

/**
 * Writes an amount as a plain decimal with no currency sign. It is exact, with no trailing zeros,
 * unless `decimals` asks for a fixed number of places, to which it is rounded.
 */
export function formatDollars(amount: Money, decimals?: number): string {
  const places = Math.min(decimals ?? DECIMALS, DECIMALS);
  const rounded = places === DECIMALS ? amount : divide(amount, 10n ** BigInt(DECIMALS - places));
  const digits = String(rounded < 0n ? -rounded : rounded).padStart(places + 1, "0");
  const point = digits.length - places;
  const fraction = digits.slice(point);
  const shown = decimals === undefined ? fraction.replace(/0+$/, "") : fraction;
  return `${rounded < 0n ? "-" : ""}${digits.slice(0, point)}${shown && "."}${shown}`;
}

/** Divides by a positive number, and rounds a half away from zero. */
export function divide(dividend: bigint, divisor: bigint): bigint {
  const half = divisor / 2n;
  return (dividend < 0n ? dividend - half : dividend + half) / divisor;
}
