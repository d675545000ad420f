// Many ids are long numbers, and some of those happen to be valid phone or card numbers. The key
// or label before such a number tells the two apart.

/** What may stand between a label and its value in JSON, YAML, XML, Markdown, a URL or prose. */
const GAP = String.raw`(?: is| was|[是为為])?[ \t:=#>|*"'\x60\\(]{0,12}`;
/** The `run-` of `run-16388112508`. */
const PREFIX = "(?:[a-z]{1,12}[_-])?";
const NUMBERED =
  "order|invoice|ticket|tracking|run|job|build|transaction|serial|reference|request|issue|batch|shipment|receipt|booking|sequence";
const LABEL = [
  "ids?|identifiers?|uuid|guid|sku|sha|hash|checksum|timestamp",
  `(?:${NUMBERED})(?:[ _-]?(?:numbers?|num|no\\.?|nr\\.?)| ?#)`,
].join("|");

/**
 * Matches backwards from the end of a text. It captures the words before the label, and the label.
 */
const ENDS_IN_LABEL = new RegExp(
  `(?<=((?:[a-z\\d']+[ _.-]){0,3})(?<![a-z\\d])(${LABEL})(?:_str)?${GAP}${PREFIX})`,
  "y",
);
/** A resource's path in a URL, Chinese labels for order numbers, and ids written as one word. */
const ENDS_IN_OTHER_LABEL = new RegExp(
  `(?<=/(?:${NUMBERED})s/|(?:单号|單號|流水号|订单编号|(?<![a-z])(?:${NUMBERED}|user|trace|session)id)${GAP})`,
  "y",
);

/** With one of these words before it, an id is itself personal data. */
const PERSONAL =
  /(?<![a-z])(national(ity)?|tax(payer)?|vat|ssn|social|passport|citizen(ship)?|resident|personal|identity|gov|govt|government|state|voter|driver'?s|licen[cs]e|aadhaar|card|cc|pan|credit|debit|bank|iban|call(er|ed|ee|ing)|(tele|cell)?phone|tel|cell|mobile|fax|sms|msisdn|whatsapp|wa)(?![a-z])/;
/** An id of one of these is ordinary, whatever comes before, as in `card_transaction_id`. */
const ENDS_IN_THING = new RegExp(
  `(?<![a-z])(?:${NUMBERED}|trace|span|session|message|event|meeting|product|item|task|workflow)[ _.-]$`,
);
/** The key of the object that a key stands in, as in `"card": {"id": ...`. */
const PARENT_KEY = /(\w+)[\\"']*: ?\{[\s\\"']*id\W*$/;

/**
 * - `named`: the label says what the id is of, as `run_id` and "order number" do.
 * - `bare`: it is only `id`, or prose such as "my ID", which may well mean an identity card.
 */
export type IdLabel = "named" | "bare";

/** The kind of id label that a text ends in. There is none for `tax_id`, `caller_id` and the like. */
export function idLabelAtEnd(text: string): IdLabel | undefined {
  const words = text
    .replace(/\\[nrt]/g, "\n")
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .toLowerCase();
  ENDS_IN_LABEL.lastIndex = ENDS_IN_OTHER_LABEL.lastIndex = words.length;
  const [, qualifier = "", label] = ENDS_IN_LABEL.exec(words) ?? [];
  if (label === undefined) return ENDS_IN_OTHER_LABEL.test(words) ? "named" : undefined;
  if (ENDS_IN_THING.test(qualifier)) return "named";
  const owner = qualifier || (PARENT_KEY.exec(words)?.[1] ?? "");
  if (PERSONAL.test(owner) || /(手机|电话|身份证?|卡)_?id\W*$/.test(words)) return undefined;
  return label.startsWith("id") && !/[_-]$/.test(qualifier) ? "bare" : "named";
}
