import { clip, counted } from "@zerolayer/wire";
import type { JsonObject } from "@zerolayer/wire/json";
import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { Fields } from "../parts/fields.tsx";
import { LongText, Placeholders } from "../parts/text.tsx";
import { fieldsBesides } from "../values.ts";

const IMAGE_TYPE = /^image\/(png|jpeg|gif|webp)$/;

/** An image's or a document's source. Only bytes that the request holds are drawn. */
export function Source({ source }: { source: JsonObject }): VNode {
  const { type, media_type, data } = source;
  const placeholders = useContext(Placeholders);
  const others = <Fields entries={fieldsBesides(source, ["type", "media_type", "data"])} />;
  if (typeof data !== "string" || typeof media_type !== "string") {
    return (
      <>
        <Fields entries={Object.entries(source)} />
        {type === "url" && <p class="muted">The console loads no address.</p>}
      </>
    );
  }
  const isRedacted = placeholders?.exec(data)?.[0] === data;
  return (
    <>
      {type === "base64" && !isRedacted ? (
        <Bytes mediaType={media_type} data={data} />
      ) : (
        <LongText text={data} />
      )}
      {type !== "base64" && type !== "text" && <Fields entries={[["type", type]]} />}
      {others}
    </>
  );
}

function Bytes({ mediaType, data }: { mediaType: string; data: string }): VNode {
  const [decoded, setDecoded] = useState<{ size?: string; hasFailed?: true }>({});
  const padding = data.slice(-2).split("=").length - 1;
  const facts = [
    clip(mediaType),
    counted(Math.floor(data.length * 0.75) - padding, "byte"),
    decoded.hasFailed ? "cannot be decoded" : decoded.size,
  ];
  return (
    <figure>
      {IMAGE_TYPE.test(mediaType) && !decoded.hasFailed && (
        <img
          alt="Sent in the request"
          src={`data:${mediaType};base64,${data}`}
          onLoad={({ currentTarget: { naturalWidth, naturalHeight } }) =>
            setDecoded({ size: `${naturalWidth} × ${naturalHeight}` })
          }
          onError={() => setDecoded({ hasFailed: true })}
        />
      )}
      <figcaption class="muted">{facts.filter(Boolean).join(" · ")}</figcaption>
    </figure>
  );
}
