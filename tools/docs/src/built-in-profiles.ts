import { describeRange, describeUse, loadProfiles, type Profile } from "@zerolayer/profiles";
import { type Blocks, code, table } from "./markdown.ts";

function sectionOf({ id, description, parent, defaults, params }: Profile): Blocks {
  const settings = Object.entries(defaults).map(([key, value]) =>
    code(`${key}: ${JSON.stringify(value)}`),
  );
  const rows = [...params.values()]
    .filter(({ name }) => !parent?.params.has(name))
    .map((param) => [
      code(param.name),
      describeRange(param.schema),
      describeUse(param),
      param.schema.description,
    ]);
  return [
    `## ${id}`,
    parent
      ? `${description} It extends ${code(parent.id)}, and takes its params too.`
      : description,
    settings.length > 0 && `Request defaults: ${settings.join(", ")}.`,
    rows.length > 0 && table(["Param", "Values", "Use", "Meaning"], rows),
  ];
}

export async function builtInProfilesPage(): Promise<Blocks> {
  const isBase = ({ name }: Profile): number => Number(name === "default");
  const profiles = (await loadProfiles()).latest().toSorted((a, b) => isBase(b) - isBase(a));
  return [
    "# Built-in profiles",
    "These are starting points to read and extend. They are not legal, tax or financial advice, and using one does not make an application comply with any law or safe for children. `zerolayer profiles show NAME` prints a profile's instructions, and [Profiles](../guides/profiles.md) says how to write your own.",
    "An **instruction** param only changes what the model is told, and the model may not follow it. The gateway acts on an **enforced** one. Only a key that was granted a **restricted** param may set it. Request defaults apply only where the model accepts them.",
    ...profiles.flatMap(sectionOf),
  ];
}
