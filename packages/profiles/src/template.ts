import { messageOf } from "@zerolayer/wire";
import { Liquid, LiquidError } from "liquidjs";
import { invalidFile, type Source } from "./source.ts";

export interface Template {
  /** The template's source, without surrounding whitespace that could never be rendered. */
  body: string;
  /** Whitespace around its text is dropped. */
  trims: boolean;
  /** Each use of a variable that the template does not set itself, with its `file:line:column`. */
  uses: { name: string; place: string }[];
  render(scope: object): string;
}

// These are allowlists, so that a newer Liquid cannot add to them. They leave out whatever reads a
// file, the clock or a random number, or evaluates a string as an expression.
const TAGS =
  "# assign break capture case comment continue cycle decrement echo for if increment liquid raw unless";
const FILTERS = `abs append array_to_sentence_string at_least at_most capitalize ceil compact concat
  default divided_by downcase escape escape_once first floor join json last lstrip minus modulo plus
  prepend remove remove_first remove_last replace replace_first replace_last reverse round rstrip
  size slice sort sort_natural split strip strip_newlines times truncate truncatewords uniq upcase
  url_encode xml_escape`;

const MAX_TEXT_LENGTH = 2_000_000;
/** Liquid's analysis reads the whole template for each variable. Escaped text has none. */
const MAX_TAGS = 2000;
const TAG = /\{%|\{\{(?! ")/g;

const liquid = new Liquid({
  templates: {},
  strictVariables: true,
  strictFilters: true,
  ownPropertyOnly: true,
  parseLimit: 1_000_000,
  memoryLimit: 4_000_000,
  renderLimit: 1000,
});
keepOnly(liquid.tags, TAGS);
keepOnly(liquid.filters, FILTERS);

function keepOnly(registry: Record<string, unknown>, names: string): void {
  const allowed = new Set(names.split(/\s+/));
  for (const name of Object.keys(registry)) if (!allowed.has(name)) delete registry[name];
  Object.setPrototypeOf(registry, null);
}

export function compileTemplate({ file, body, bodyLine, value }: Source): Template {
  const placeOf = (row = 1, col = 1): string => `${file}:${bodyLine + row - 1}:${col}`;

  function located<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      const position = error instanceof LiquidError ? error.token.getPosition() : [];
      const message = messageOf(error).replace(/, line:\d+, col:\d+$/, "");
      throw invalidFile(`${placeOf(...position)}: ${withCure(message)}`);
    }
  }

  if ((body.match(TAG)?.length ?? 0) > MAX_TAGS) {
    throw invalidFile(
      `${placeOf()}: The template has over ${MAX_TAGS} tags and outputs. Cut some.`,
    );
  }
  const parsed = located(() => liquid.parse(body));
  const { globals } = located(() => liquid.analyzeSync(parsed, { partials: false }));
  const trims = value.whitespace !== "keep";
  return {
    body: trims ? body.trim() : body,
    trims,
    uses: Object.values(globals)
      .flat()
      .map(({ segments, location }) => ({
        name: String(segments[0]),
        place: placeOf(location.row, location.col),
      })),
    render(scope) {
      const text: string = located(() => liquid.renderSync(parsed, scope));
      if (text.length > MAX_TEXT_LENGTH) {
        throw invalidFile(`${placeOf()}: The text is over ${MAX_TEXT_LENGTH} characters. Cut it.`);
      }
      return trims ? text.trim() : text;
    },
  };
}

/** Each template's text, a blank line apart. A param with no value is `nil`. */
export function renderText(
  templates: readonly Template[],
  names: Iterable<string>,
  values: Readonly<Record<string, unknown>>,
): string {
  const scope = [...names].map((name) => [
    name,
    Object.hasOwn(values, name) ? (values[name] ?? null) : null,
  ]);
  // Each gets a scope of its own, since `increment` writes to it.
  const parts = templates.map((template) => template.render(Object.fromEntries(scope)));
  return parts.filter(Boolean).join("\n\n");
}

function withCure(message: string): string {
  if (/^tag .* not found|^undefined filter/.test(message)) {
    return `${message}. Check the spelling. A profile cannot read files, the clock or random numbers: use \`extends\` or a param.`;
  }
  if (message.includes("exceeded")) return `${message}. Make the template do less.`;
  if (message.startsWith("undefined variable")) return `${message}. Assign it in every branch.`;
  return `${message}. To write \`{{\` or \`{%\` as text, put it between {% raw %} and {% endraw %}.`;
}
