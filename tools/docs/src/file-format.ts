// A page for each file that users keep, from its messages in the schema.

import type { Declaration, Field, Model, ObjectDeclaration, Type } from "@zerolayer/codegen";
import { slug } from "github-slugger";
import { type Blocks, code, table } from "./markdown.ts";

/** The types of Anthropic's API are Anthropic's to describe. */
const API_PACKAGE = "messages";

/** The objects of a file, each named by the first place in which it can stand. */
class Sections {
  readonly places = new Map<ObjectDeclaration, string>();
  readonly #model: Model;

  constructor(model: Model) {
    this.#model = model;
  }

  /** Says what a value may be. Each object that it names gets a section. */
  describe(type: Type, place: string): string {
    switch (type.kind) {
      case "ref":
        return this.#describeNamed(this.#model.declarations[type.id] as Declaration, place);
      case "list":
        return `list of ${this.describe(type.item, `${place}[]`)}`;
      case "map":
        return `map of ${this.describe(type.value, `${place}.NAME`)}`;
      case "const":
        return code(type.value);
      case "integer":
      case "number":
        return type.kind + boundsOf(type);
      case "json":
        return "any JSON";
      case "jsonObject":
        return "object";
      default:
        return type.kind;
    }
  }

  #describeNamed(declaration: Declaration, place: string): string {
    if (declaration.kind === "enum")
      return either(declaration.values.map(({ wire }) => code(wire)));
    if (declaration.package === API_PACKAGE) return `the API's ${code(declaration.name)}`;
    if (declaration.kind === "union") {
      return either(declaration.members.map(({ type }) => this.describe(type, place)));
    }
    const first = this.places.get(declaration) ?? place;
    this.places.set(declaration, first);
    return `[object](#${slug(headingOf(declaration, first))})`;
  }
}

/** The members of a union share a place, and differ in their tag. */
function headingOf({ tag }: ObjectDeclaration, place: string): string {
  return code(place) + (tag ? ` with ${code(`${tag.key}: ${tag.values[0]}`)}` : "");
}

function boundsOf({ minimum, maximum }: { minimum?: number; maximum?: number }): string {
  const [least, most] = [minimum, maximum].map((bound) =>
    bound?.toLocaleString("en", { maximumFractionDigits: 12 }),
  );
  if (least && most) return least === most ? ` ${least}` : ` from ${least} to ${most}`;
  return (least ? ` from ${least}` : "") + (most ? ` up to ${most}` : "");
}

function either(choices: string[]): string {
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(choices);
}

/** `format` is the value of a message's `file_format` option. */
export function fileFormatPage(model: Model, format: string, title: string, guide: string): Blocks {
  const root = Object.values(model.declarations).find(
    (each) => each.kind === "object" && each.fileFormat === format,
  ) as ObjectDeclaration;
  const sections = new Sections(model);
  sections.places.set(root, "");
  const blocks: Blocks = [];
  // The map grows while it is read, so this goes on until every object has its section.
  for (const [declaration, place] of sections.places) {
    const { doc, fields } = declaration;
    const rowOf = ({ name, type, optional, doc }: Field): string[] => [
      code(name) + (optional ? "" : " (required)"),
      sections.describe(type, place ? `${place}.${name}` : name),
      doc,
    ];
    const schema = code(`@zerolayer/schema/json-schema/${format}.json`);
    blocks.push(
      place ? `## ${headingOf(declaration, place)}` : `# ${title}`,
      doc,
      !place && `[The guide](${guide}) has examples. For an editor, the JSON Schema is ${schema}.`,
      table(
        ["Key", "Value", "Meaning"],
        fields.filter(({ name }) => name !== "$schema").map(rowOf),
      ),
    );
  }
  return blocks;
}
