import validator from "validator";
import { digitsOf, labelled, precededBy, type Shape } from "./shape.ts";

const compact = (value: string): string => value.replace(/[ -]/g, "").toUpperCase();

const isCardOf =
  (locale: "zh-CN" | "zh-TW" | "zh-HK" | "ES" | "IN") =>
  (value: string): boolean =>
    validator.isIdentityCard(compact(value), locale);

const isTaxIdOf =
  (locale: string) =>
  (value: string): boolean =>
    validator.isTaxID(value.replaceAll(" ", ""), locale);

/** The last two digits of a French NIR are 97 less the remainder of the others. */
function isNir(value: string): boolean {
  const digits = digitsOf(value);
  return 97 - (Number(digits.slice(0, 13)) % 97) === Number(digits.slice(13));
}

const LABEL = labelled(
  "ssn|social(?:[ _](?:security|insurance))?|sin|national[ _-]?id|passport|tax[ _-]?id|steuer-?id|pesel|bsn|personnummer|aadhaar|cpf|nric",
  "身份证|身份證|身分證|护照|護照|マイナンバー|주민등록번호",
);

export const nationalId: Shape[] = [
  // The United States. No number has a part that is all zeros.
  {
    pattern: String.raw`\d{3}(-\d\d-| \d\d )\d{4}`,
    check: (value) => !/^(000|666)|\D00\D|0000$/.test(value),
  },
  // The United Kingdom.
  { pattern: String.raw`[A-Z]{2}( ?\d\d){3} ?[A-D]`, check: isTaxIdOf("en-GB") },
  { pattern: String.raw`\d{6} ?\d{8} ?\d{3}[\dXx]`, check: isCardOf("zh-CN") },
  { pattern: String.raw`[A-Z][12]\d{8}`, check: isCardOf("zh-TW") },
  { pattern: String.raw`[A-Z]{1,2}\d{6}\([\dA]\)`, check: isCardOf("zh-HK") },
  { pattern: String.raw`[\dXYZ]\d{7}-?[A-Z]`, check: isCardOf("ES") },
  { pattern: String.raw`[A-Z]{6}\d\d[A-Z]\d\d[A-Z]\d{3}[A-Z]`, check: isTaxIdOf("it-IT") },
  { pattern: String.raw`\d{3}\.\d{3}\.\d{3}-\d\d`, check: isTaxIdOf("pt-BR") },
  { pattern: String.raw`\d{6}[A+-]\d{3}[\dA-Y]`, check: isTaxIdOf("fi-FI") },
  { pattern: String.raw`[12] ?\d\d ?[01]\d ?\d\d ?\d{3} ?\d{3} ?\d\d`, check: isNir },
  {
    // India. One random number in ten has a valid check digit, so digits inside a longer number do
    // not count.
    pattern: String.raw`[2-9]\d{3} \d{4} \d{4}`,
    notAfter: precededBy(String.raw`\d `),
    check: (value, after) => !/^ \d/.test(after) && isCardOf("IN")(value),
  },
  { pattern: String.raw`[A-Z]{0,2}\d([ .-]?\d){6,17}[A-Z]?|[A-Z]\d[A-Z\d]{6,7}`, label: LABEL },
];
