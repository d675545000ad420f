import { clip, counted } from "@zerolayer/wire";
import { fieldsOf, type JsonObject, listOf } from "@zerolayer/wire/json";
import type { ComponentChildren, VNode } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { Field, Fields } from "../parts/fields.tsx";
import { Json, LongText } from "../parts/text.tsx";
import { Windowed } from "../parts/windowed.tsx";
import { displayText, fieldsBesides, hasFields } from "../values.ts";
import { Content, cacheBadge, Links } from "./blocks.tsx";
import { Place, PlaceFold, PlaceList, PlacesContext } from "./places.tsx";
import { LISTS, linkCalls } from "./structure.ts";

/** More tools than this are folded into one line. */
const MAX_UNFOLDED_TOOLS = 5;

/** One speaker's part: the speaker in the margin, and what was said. */
export function Turn(props: { who: string; note?: number; children: ComponentChildren }): VNode {
  return (
    <div class="turn" data-role={props.who}>
      <h3 class="role">
        {clip(props.who, 20)} <small>{props.note}</small>
      </h3>
      <div class="said">{props.children}</div>
    </div>
  );
}

/** A request as a conversation. `base` starts its paths, for a request inside a batch. */
export function Conversation({
  request,
  base = "",
}: {
  request: JsonObject;
  base?: string;
}): VNode {
  const { system, tools, messages, requests } = request;
  const links = useMemo(() => {
    const contentOf = (message: unknown, at: number): [string, unknown] => [
      `${base}messages.${at}.content`,
      fieldsOf(message).content,
    ];
    return linkCalls(listOf(messages).map(contentOf));
  }, [messages, base]);
  const drawn = LISTS.filter(
    (key) => Array.isArray(request[key]) || (key === "system" && typeof system === "string"),
  );
  const part = (key: (typeof LISTS)[number], view: VNode): ComponentChildren =>
    drawn.includes(key) && <Place path={base + key}>{view}</Place>;
  return (
    <Links.Provider value={links}>
      <div class="stack">
        <Params entries={fieldsBesides(request, drawn)} base={base} />
        {part(
          "system",
          <Turn who="system">
            <Content content={system} path={`${base}system`} />
          </Turn>,
        )}
        {part("tools", <Tools tools={listOf(tools)} path={`${base}tools`} />)}
        {part(
          "messages",
          <PlaceList path={`${base}messages`} items={listOf(messages)} noun="message">
            {(message, path, index) => <Message message={message} path={path} index={index} />}
          </PlaceList>,
        )}
        {part(
          "requests",
          <PlaceList path={`${base}requests`} items={listOf(requests)} noun="request">
            {(entry, path) => <Batched entry={entry} path={path} />}
          </PlaceList>,
        )}
      </div>
    </Links.Provider>
  );
}

function Params({ entries, base }: { entries: [string, unknown][]; base: string }): VNode | null {
  const { target } = useContext(PlacesContext);
  if (entries.length === 0) return null;
  const targetAt = entries.findIndex(([name]) => base + name === target?.path);
  return (
    <Turn who="params">
      <Windowed items={entries} noun="field" class="params" reveal={[targetAt]}>
        {([name, value]) => (
          <Place path={base + name}>
            <Field name={name} value={value} />
          </Place>
        )}
      </Windowed>
    </Turn>
  );
}

function Message(props: { message: unknown; path: string; index: number }): VNode {
  const { message, path, index } = props;
  const fields = fieldsOf(message);
  const role = typeof fields.role === "string" ? fields.role : undefined;
  return (
    <Turn who={role || "no role"} note={index}>
      {"content" in fields && <Content content={fields.content} path={`${path}.content`} />}
      {hasFields(message) ? (
        <Fields entries={fieldsBesides(message, ["content", role && "role"])} />
      ) : (
        <Json value={message} />
      )}
    </Turn>
  );
}

function Tools({ tools, path }: { tools: readonly unknown[]; path: string }): VNode {
  const list = (
    <PlaceList path={path} items={tools} noun="tool">
      {(tool, at) => <Tool tool={tool} path={at} />}
    </PlaceList>
  );
  const names = tools.slice(0, 30).map((tool) => displayText(fieldsOf(tool).name));
  const summary = (
    <>
      <strong>{counted(tools.length, "tool")}</strong>{" "}
      <span class="muted">{clip(names.join(", "))}</span>
    </>
  );
  return (
    <Turn who="tools">
      {tools.length <= MAX_UNFOLDED_TOOLS ? (
        list
      ) : (
        <PlaceFold path={path} class="tool" summary={summary}>
          {() => list}
        </PlaceFold>
      )}
    </Turn>
  );
}

function Tool({ tool, path }: { tool: unknown; path: string }): VNode {
  const { description, ...rest } = fieldsOf(tool);
  const prose = typeof description === "string" ? description : undefined;
  const summary = (
    <>
      <strong>{clip(displayText(rest.name ?? rest.type ?? tool))}</strong>{" "}
      {cacheBadge(rest.cache_control)} <bdi class="muted">{clip(prose ?? "")}</bdi>
    </>
  );
  return (
    <PlaceFold path={path} class="tool" summary={summary}>
      {() => (
        <div class="stack">
          {prose && <LongText text={prose} />}
          <Json value={prose ? rest : tool} />
        </div>
      )}
    </PlaceFold>
  );
}

function Batched({ entry, path }: { entry: unknown; path: string }): VNode {
  if (!hasFields(entry)) return <Json value={entry} />;
  const { custom_id, params } = entry;
  const drawn = [typeof custom_id === "string" && "custom_id", hasFields(params) && "params"];
  const summary = <strong dir="auto">{clip(displayText(custom_id)) || "No custom_id"}</strong>;
  return (
    <PlaceFold path={path} class="batched" summary={summary}>
      {() => (
        <div class="stack">
          <Fields entries={fieldsBesides(entry, drawn)} />
          {hasFields(params) && <Conversation request={params} base={`${path}.params.`} />}
        </div>
      )}
    </PlaceFold>
  );
}
