// A small search server, so that the example runs offline: GET /search?q=WORDS
import { createServer } from "node:http";

const NOTES = [
  {
    title: "Spring tides",
    source: "notes/spring-tides",
    text: "At new and full moon, the Sun and the Moon are in line with the Earth. Their tides add up, and the range is at its widest.",
  },
  {
    title: "Neap tides",
    source: "notes/neap-tides",
    text: "At the quarter moons, the Sun and the Moon stand at right angles. The Sun's tide partly cancels the Moon's, and the range is at its narrowest.",
  },
  {
    title: "The tidal day",
    source: "notes/tidal-day",
    text: "The Moon moves on while the Earth turns, so high water comes about 50 minutes later each day.",
  },
];

const wordsOf = (text) => new Set(text.toLowerCase().match(/\p{L}+/gu));

/** The notes that share a word with the query, those that share most first. */
function search(query) {
  const asked = [...wordsOf(query)];
  const scored = NOTES.map((note) => {
    const words = wordsOf(`${note.title} ${note.text}`);
    return { note, score: asked.filter((word) => words.has(word)).length };
  });
  const found = scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  return found.map(({ note }) => note);
}

const server = createServer((request, response) => {
  const query = new URLSearchParams(request.url.split("?")[1]).get("q") ?? "";
  response.writeHead(200, { "content-type": "application/json" });
  response.end(JSON.stringify({ results: search(query) }));
});
server.listen(process.argv[2] ?? 4020, "127.0.0.1", () => {
  console.log(`listening on http://127.0.0.1:${server.address().port}`);
});
