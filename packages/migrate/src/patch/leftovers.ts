import type { Codebase } from "../codebase.ts";
import { bindingOf, contains } from "../syntax/read.ts";
import type { Binding, Module, Of, Span } from "../syntax/tree.ts";

export interface Leftovers {
  /** The declarations that nothing uses once the patch is in. */
  removable: Span[];
  /** Go locals that would be unused, which does not compile, and cannot simply be deleted. */
  undeletable: Binding[];
}

/** Finds what is left unused in a module once the spans in `gone` are deleted. */
export function leftoversOf(
  module: Module,
  gone: Span[],
  used: ReadonlySet<Binding>,
  code: Codebase,
): Leftovers {
  const uses = new Map<Binding, Of<"name">[]>();
  for (const name of module.names) {
    const binding = bindingOf(name);
    if (binding && !used.has(binding)) uses.get(binding)?.push(name) ?? uses.set(binding, [name]);
  }
  const removable: Span[] = [];
  const undeletable: Binding[] = [];
  const isGone = (span: Span): boolean =>
    [gone, removable].some((all) => all.some((each) => contains(each, span)));
  const isAssigned = ({ end }: Span): boolean =>
    /^\s*=[^=]/.test(module.source.slice(end, end + 20));

  // Deleting one declaration may leave another unused.
  for (let found = true; found; ) {
    found = false;
    for (const [binding, names] of uses) {
      const [first, ...later] = binding.writes;
      if (!first || !names.some(isGone) || !names.every((name) => isGone(name) || isAssigned(name)))
        continue;
      uses.delete(binding);
      if (isGone(first.value) || /^(param|class)$/.test(first.value.kind)) continue;
      const { declaration } = binding;
      const goesToo = (span: Span): boolean => isGone(span) || contains(declaration ?? span, span);
      const use = later.length === 0 && names[0];
      if (declaration && use && isDeletable(use, binding, goesToo, code)) {
        removable.push(declaration);
        found = true;
      } else if (module.language === "go" && binding.scope.fn) undeletable.push(binding);
    }
  }
  return { removable, undeletable };
}

function isDeletable(
  use: Of<"name">,
  binding: Binding,
  isGone: (span: Span) => boolean,
  code: Codebase,
): boolean {
  const { name, module } = use;
  const value = binding.writes[0]?.value;
  const isImport = value?.kind === "import";
  if (isImport && module.language === "go") return true;
  // Anything but plain data may have side effects, so it is kept.
  const { answer: values } = code.resolver.ask((cx) => cx.local.of(use));
  const isData = values.every(({ kind }) => /^(text|list|object|scalar|function)$/.test(kind));
  if (!isImport && !isData) return false;
  if (binding.scope.parent) return true;
  // Types and other files can name it too.
  const word = RegExp(`(?<![\\w$])${name.replaceAll("$", "\\$")}(?![\\w$])`, "g");
  const words = module.source.matchAll(word);
  if (![...words].every(({ index }) => isGone({ start: index, end: index }))) return false;
  return module.language === "javascript" || code.mentioning(name, module).length === 1;
}
