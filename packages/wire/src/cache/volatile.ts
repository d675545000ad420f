// Recognises dates, times and ids, which a template fills in anew for each request.

const MONTH = "(?:Jan|Feb|Ma[ry]|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}";
const VOLATILE_FORMS = [
  /\d{4}-\d\d-\d\d(?:T[\d:.]{5,15}Z?)?/.source,
  /\d{1,4}[/.]\d\d?[/.]\d{2,4}/.source,
  /\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:\s?(?:[AP]M|[ap]m))?/.source,
  /(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:[a-z]{0,3}day)?/.source,
  `${MONTH} \\d{1,4}(?:st|nd|rd|th)?`,
  `\\d\\d?(?:st|nd|rd|th)? ${MONTH}(?: \\d{4})?`,
  // An id: a word of eight characters or more that has a digit in it.
  /(?=[A-Za-z_-]{0,24}\d)[\w-]{8,80}/.source,
];

const VOLATILE = new RegExp(`\\b(?:${VOLATILE_FORMS.join("|")})\\b`, "g");

/** No date or id is longer than this. */
export const MAX_VOLATILE_LENGTH = 80;
/** A long text is searched in stretches of at least this many characters. */
const STRETCH = 4000;
/** A remembered stretch keeps its whole text in memory, so the bound counts whole texts. */
const MAX_REMEMBERED = 8_000_000;

export function volatilesIn(text: string): string[] {
  return text.match(VOLATILE) ?? [];
}

/**
 * Puts `#` in the place of each date and id in a JSON text. The search is slow, and a long prompt
 * often comes again with only its date changed, so the stretches of recent long texts are remembered.
 */
export class VolatileMask {
  readonly #masked = new Map<string, string>();
  #remembered = 0;

  apply(json: string): string {
    if (json.length <= STRETCH) return mask(json);
    this.#remembered += json.length;
    if (this.#remembered > MAX_REMEMBERED) {
      this.#masked.clear();
      this.#remembered = json.length;
    }
    // No date or id spans the end of a line or a sentence.
    const boundary = /\\n|\. /g;
    let result = "";
    for (let from = 0; from < json.length; ) {
      boundary.lastIndex = from + STRETCH;
      const to = boundary.exec(json)?.index ?? json.length;
      const stretch = json.slice(from, to);
      const masked = this.#masked.get(stretch) ?? mask(stretch);
      this.#masked.set(stretch, masked);
      result += masked;
      from = to;
    }
    return result;
  }
}

function mask(json: string): string {
  // An escaped line break would otherwise join the word that follows it.
  return json.replace(/\\[nt]/g, " ").replace(VOLATILE, "#");
}
