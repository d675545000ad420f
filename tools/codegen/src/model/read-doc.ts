import type { AnyDesc, DescFile } from "@bufbuild/protobuf";
import { getComments } from "@bufbuild/protoplugin";

/** The comment above an element, with its lines joined. Paragraphs stay apart. */
export function readDoc(desc: Exclude<AnyDesc, DescFile>): string {
  return (getComments(desc).leading ?? "")
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.replace(/\s+/g, " ").trim())
    .join("\n\n");
}

/** `messages` for a file of `zerolayer.messages.v1`. */
export function readPackage(file: DescFile): string {
  const name = /^zerolayer\.(\w+)\.v1$/.exec(file.proto.package)?.[1];
  if (!name) throw new Error(`${file}: the package must be zerolayer.NAME.v1`);
  return name;
}
