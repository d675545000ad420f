// A reply cites the start of each source that may be cited: the request's documents and search
// results, and the pages that server tools found in the same answer.

import type {
  ContentBlock,
  DocumentBlockParam,
  SearchResultBlockParam,
  TextCitation,
  WebSearchToolResultBlock,
} from "@zerolayer/schema/beta";
import { blocksOf, textOf } from "@zerolayer/wire/prompt";
import type { ApiCall } from "../api/call.ts";
import { textOfSearchResult } from "../server-tools/web.ts";
import { digest } from "../text.ts";
import type { Conversation } from "./conversation.ts";

type Source = DocumentBlockParam | SearchResultBlockParam;

const MAX_CITATIONS = 20;
const FIRST_SENTENCE = /^[\s\S]{1,500}?(?:[.!?]\s+|[。\n]|$)|^[\s\S]{1,500}/u;
/** The mock extracts no text from PDFs, and keeps none of uploaded files. */
const UNREAD = "The mock does not read this document.";

/** The citations for a reply that follows these blocks of the same answer. */
export function citationsFor(
  { params }: Conversation,
  answer: ContentBlock[],
  call: ApiCall,
): TextCitation[] {
  const sources: Source[] = [];
  for (const { content } of params.messages) collectSources(content, sources);
  collectSources(answer, sources);
  // Documents and search results are numbered apart, whether or not they may be cited.
  const counts = { document: 0, search_result: 0 };
  const citations: TextCitation[] = [];
  for (const source of sources) {
    const index = counts[source.type]++;
    if (!source.citations?.enabled) continue;
    citations.push(
      source.type === "document" ? citeDocument(source, index, call) : citeResult(source, index),
    );
  }
  for (const block of answer) {
    if (block.type === "web_search_tool_result") citations.push(...citePages(block));
  }
  return citations.slice(-MAX_CITATIONS);
}

function collectSources(content: unknown, sources: Source[]): void {
  if (!Array.isArray(content)) return;
  for (const block of content) {
    if (block.type === "document" || block.type === "search_result") sources.push(block);
    else if (block.type === "tool_result") collectSources(block.content, sources);
    else if (block.type === "web_fetch_tool_result" && block.content.content) {
      sources.push(block.content.content);
    }
  }
}

function citeDocument(
  { source, title }: DocumentBlockParam,
  document_index: number,
  { storage, caller }: ApiCall,
): TextCitation {
  const file_id = source.type === "file" ? source.file_id : null;
  const cited = { document_index, document_title: title ?? null, file_id };
  if (source.type === "content") {
    return { type: "content_block_location", ...cited, ...firstTextBlock(source.content) };
  }
  const isTextFile =
    file_id !== null &&
    storage.files.hasSeen(file_id, caller) &&
    storage.files.get(file_id, caller).mime_type === "text/plain";
  if (source.type !== "text" && !isTextFile) {
    return {
      type: "page_location",
      cited_text: UNREAD,
      ...cited,
      start_page_number: 1,
      end_page_number: 2,
    };
  }
  const cited_text = source.type === "text" ? firstSentence(source.data) : UNREAD;
  const end_char_index = [...cited_text].length;
  return { type: "char_location", cited_text, ...cited, start_char_index: 0, end_char_index };
}

function citeResult(
  { source, title, content }: SearchResultBlockParam,
  index: number,
): TextCitation {
  return {
    type: "search_result_location",
    search_result_index: index,
    source,
    title,
    ...firstTextBlock(content),
  };
}

function citePages({ content }: WebSearchToolResultBlock): TextCitation[] {
  return (Array.isArray(content) ? content : []).map(({ url, title, encrypted_content }) => ({
    type: "web_search_result_location",
    cited_text: firstSentence(textOfSearchResult(encrypted_content) ?? title),
    url,
    title,
    encrypted_index: btoa(digest(url)),
  }));
}

function firstTextBlock(content: string | { type: string }[]) {
  const blocks = blocksOf(content);
  const at = Math.max(
    0,
    blocks.findIndex(({ type }) => type === "text"),
  );
  return { cited_text: textOf([blocks[at]]), start_block_index: at, end_block_index: at + 1 };
}

function firstSentence(text: string): string {
  return FIRST_SENTENCE.exec(text)?.[0] ?? "";
}
