// What the local engine measured: how far the profile moved each token, and each param's share.
import type { TextWeight } from "@zerolayer/schema/console";
import { clip } from "@zerolayer/wire";
import { fieldsOf, type JsonObject } from "@zerolayer/wire/json";
import type { ComponentChildren, VNode } from "preact";
import { LongText } from "../parts/text.tsx";
import { displayText } from "../values.ts";

/** The local engine's one text block, each piece as dark as the profile moved it. */
export function ShadedText({ text, weights }: { text: string; weights: TextWeight[] }): VNode {
  function paint(part: string): ComponentChildren {
    let end = 0;
    const pieces = weights.map(({ length, weight }) => {
      const piece = part.slice(end, end + length);
      end += length;
      return (
        piece && (
          <mark class="shade" title={`weight ${weight}`} style={{ "--share": `${weight}` }}>
            {piece}
          </mark>
        )
      );
    });
    return [pieces, part.slice(end)];
  }
  return <LongText text={text} paint={paint} />;
}

export function EffectMap({ reply }: { reply: JsonObject }): VNode {
  const { context_weight_avg: average, context_effect_map: map, model } = reply;
  const effects = Object.entries(fieldsOf(map))
    .filter((entry): entry is [string, number] => typeof entry[1] === "number")
    .sort(([, a], [, b]) => b - a);
  const rows: [string, number][] =
    typeof average === "number" ? [["whole profile", average], ...effects] : [];
  const longest = Math.max(...rows.map(([, effect]) => effect)) || 1;
  return (
    <div class="weights">
      <dl>
        {rows.map(([name, effect]) => (
          <div key={name}>
            <dt>{clip(name)}</dt>
            <dd>
              {effect.toFixed(3)}
              <span class="effect" style={{ "--share": `${effect / longest}` }} />
            </dd>
          </div>
        ))}
      </dl>
      <p class="muted">
        The stronger the shade, the more the profile moved that token.{" "}
        {effects.length > 0 && "A param's bar is the effect of leaving it out. "}
        Measured on {clip(displayText(model))}. Another model, Claude included, may differ.
      </p>
    </div>
  );
}
