import type { Declaration, Model, Route, Type } from "../../model/model.ts";
import { API_PACKAGE, declarationOf, references } from "../../model/select.ts";

/**
 * The routes of some packages, as Python sees them. What the gateway extends stands in the place of
 * Anthropic's declaration, under that one's name, so that a user meets one `Message`.
 */
export interface View {
  /** Starts the names of the view's modules. */
  prefix: string;
  routes: Route[];
  /** The declaration that stands for an id. */
  resolve(id: string): Declaration;
  name(id: string): string;
  /** The roots and all that they refer to, each after what it needs. */
  reach(roots: string[]): Declaration[];
}

export function viewOf(model: Model, prefix: string, packages: string[]): View {
  const extensions = new Map<string, Declaration>();
  for (const each of Object.values(model.declarations)) {
    if (!each.extends || !packages.includes(each.package)) continue;
    const base = declarationOf(model, each.extends);
    if (base.package === API_PACKAGE) extensions.set(base.id, { ...each, name: base.name });
  }
  const renamed = new Map([...extensions.values()].map((each) => [each.id, each]));
  const resolve = (id: string): Declaration =>
    extensions.get(id) ?? renamed.get(id) ?? declarationOf(model, id);

  function reach(roots: string[], found = new Set<Declaration>()): Declaration[] {
    for (const declaration of roots.map(resolve)) {
      if (found.has(declaration)) continue;
      reach(references(declaration), found);
      found.add(declaration);
    }
    return [...found];
  }

  const routes = model.routes.filter((route) => packages.includes(route.package));
  return { prefix, routes, resolve, name: (id) => resolve(id).name, reach };
}

/** The id of a page's items, if the route's answers come in pages. */
export function pageItemOf(view: View, route: Route): string | undefined {
  const typeOf = (id: string, name: string): Type | undefined => {
    const object = view.resolve(id);
    return object.kind === "object" ? object.fields.find((f) => f.name === name)?.type : undefined;
  };
  const data = typeOf(route.request, "after_id") && typeOf(route.answer, "data");
  return data?.kind === "list" && data.item.kind === "ref" ? data.item.id : undefined;
}
