// A field holds text, and an empty one leaves its param unset. The gateway does all the checking.
import type { ProfileParam } from "@zerolayer/schema/console";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { Sentence } from "./sentence.tsx";

const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i;
/** A string that may be longer than this gets several lines. */
const ONE_LINE = 200;

function choicesOf({ schema }: ProfileParam): string[] | undefined {
  const values = schema.enum ?? (schema.type === "boolean" ? [true, false] : undefined);
  return values?.map((value) => JSON.stringify(value));
}

/** Where a field's text is kept. A choice carries over only to a version with the same choices. */
export function slotOf(param: ProfileParam): string {
  return JSON.stringify([param.name, choicesOf(param)]);
}

/** A JSON value as a person would type it. */
function plain(json: string): string {
  return json.startsWith('"') ? JSON.parse(json) : json;
}

/**
 * The JSON of `context_params`. It is joined by hand so that a number keeps the digits that were
 * typed. What is no number goes as a string, for the gateway to refuse.
 */
export function paramsJson(params: ProfileParam[], texts: ReadonlyMap<string, string>): string {
  const members = params.flatMap((param) => {
    const text = texts.get(slotOf(param));
    if (!text) return [];
    const isLiteral =
      choicesOf(param) !== undefined ||
      (param.schema.type !== "string" && JSON_NUMBER.test(text.trim()));
    return `${JSON.stringify(param.name)}:${isLiteral ? text : JSON.stringify(text)}`;
  });
  return `{${members.join(",")}}`;
}

interface FieldProps {
  param: ProfileParam;
  text: string;
  problem: string | undefined;
  onInput(text: string): void;
}

export function Field({ param, text, problem, onInput }: FieldProps): VNode {
  const { name, schema, range } = param;
  const id = useId();
  const choices = choicesOf(param);
  const usual = schema.default === undefined ? undefined : plain(JSON.stringify(schema.default));
  const control = {
    id,
    value: text,
    dir: "auto",
    "aria-required": param.required,
    "aria-invalid": problem !== undefined,
    "aria-describedby": `${id}-problem ${id}-help`,
    onInput: (event: Event) => onInput((event.currentTarget as HTMLInputElement).value),
  } as const;
  const help = [schema.title, schema.description, !choices && `Takes ${range}.`].filter(Boolean);
  return (
    <div class="param-field">
      <div class="toolbar">
        <label for={id} dir="auto">
          {name}
        </label>
        {(["required", "restricted", "enforced"] as const).map(
          (flag) =>
            param[flag] && (
              <span key={flag} class="badge neutral">
                {flag}
              </span>
            ),
        )}
      </div>
      {choices ? (
        <select {...control}>
          <option value="">{usual === undefined ? "Not set" : `Default: ${usual}`}</option>
          {choices.map((json) => (
            <option key={json} value={json}>
              {plain(json)}
            </option>
          ))}
        </select>
      ) : (schema.maxLength ?? 0) > ONE_LINE ? (
        <textarea {...control} rows={3} placeholder={usual} />
      ) : (
        <input {...control} type="text" autocomplete="off" placeholder={usual} />
      )}
      <p id={`${id}-problem`} class="param-problem" aria-live="polite">
        {problem && <Sentence text={problem} />}
      </p>
      <p id={`${id}-help`} class="muted">
        <Sentence text={help.join(" ")} />
      </p>
    </div>
  );
}
