// A request is parsed the fast way, which rounds long numbers. That matters only where a default
// reply copies one, from a schema's `const`, `enum` or `default` or from an example. So the digits
// are looked up in the request's text afterwards, and only for a reply that has such a number.
import { decodeText, keepDigits } from "@zerolayer/wire/json";

/** A double holds any number of up to 15 significant digits exactly. */
const LONG_NUMBER = /-?\d(?:\.?\d){15,}(?:e[+-]?\d+)?/gi;

/** Makes `stringifyExact` write the long numbers in a value as the request's body spells them. */
export function restoreDigits(value: unknown, body: Uint8Array): void {
  let literals: Map<number, string> | undefined;
  function visit(holder: unknown): void {
    if (typeof holder !== "object" || holder === null) return;
    for (const [key, member] of Object.entries(holder)) {
      if (typeof member !== "number") visit(member);
      else if (mayBeRounded(member)) {
        literals ??= new Map(
          decodeText(body)
            .match(LONG_NUMBER)
            ?.map((each) => [Number(each), each]),
        );
        const literal = literals.get(member);
        // A run of digits inside a string may start with zeros, which JSON forbids in a number.
        if (literal && !/^-?0\d/.test(literal)) keepDigits(holder, key, literal);
      }
    }
  }
  visit(value);
}

function mayBeRounded(value: number): boolean {
  return Math.abs(value) > Number.MAX_SAFE_INTEGER || Number(value.toPrecision(14)) !== value;
}
