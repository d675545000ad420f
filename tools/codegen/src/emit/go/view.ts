import type { Declaration, Field, Model } from "../../model/model.ts";
import { API_PACKAGE, declarationOf } from "../../model/select.ts";

const GATEWAY_ONLY = "Only zerolayer's gateway has this.";

/**
 * Go has no subtypes, so one type serves both Anthropic and the gateway: each extension takes the
 * place and the name of what it extends. A field that selects a route is the method's to set.
 */
export function mergedView(model: Model): Model {
  const all = Object.values(model.declarations);
  const extensions = all.filter(
    (each) => each.extends && declarationOf(model, each.extends).package === API_PACKAGE,
  );
  const baseIds = new Map(extensions.map((each) => [each.id, each.extends]));
  const merged = all
    .filter((each) => !each.extends)
    .map((base) => {
      const extension = extensions.find((each) => each.extends === base.id);
      return withoutSelectors(model, extension ? merge(base, extension) : base);
    });
  const json = JSON.stringify(Object.fromEntries(merged.map((each) => [each.id, each])));
  const rebased = (key: string, value: string): string =>
    key === "id" ? (baseIds.get(value) ?? value) : value;
  return { ...model, declarations: JSON.parse(json, rebased) };
}

function merge(base: Declaration, extension: Declaration): Declaration {
  const { id, name, doc } = base;
  const named = { id, name, doc, package: base.package };
  if (base.kind !== "object" || extension.kind !== "object") return { ...extension, ...named };
  const fields = extension.fields.map((field): Field => {
    const inherited = base.fields.find((each) => each.name === field.name);
    if (!inherited) return { ...field, doc: `${field.doc} ${GATEWAY_ONLY}`.trim() };
    // Where the gateway also takes any JSON, that is a `Raw`.
    return field.type.kind === "json" ? inherited : { ...field, doc: inherited.doc };
  });
  return { ...extension, ...named, fields };
}

function withoutSelectors({ routes }: Model, declaration: Declaration): Declaration {
  if (declaration.kind !== "object") return declaration;
  const selectors = routes.filter((r) => r.request === declaration.id).map(({ when }) => when);
  return { ...declaration, fields: declaration.fields.filter((f) => !selectors.includes(f.name)) };
}
