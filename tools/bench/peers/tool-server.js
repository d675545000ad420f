// The two tools of the tool-loop suite.
import { createServer } from "node:http";

const ANSWERS = {
  "/find_order": { id: "A-1042", items: ["kettle", "two mugs"], parcel: "P-77" },
  "/track_parcel": { parcel: "P-77", status: "out for delivery", expected: "today, by 18:00" },
};

const server = createServer((request, response) => {
  request.resume().on("end", () => {
    response.writeHead(200, { "content-type": "application/json" });
    response.end(JSON.stringify(ANSWERS[request.url]));
  });
});
server.listen(0, "127.0.0.1", () =>
  console.log(`listening on http://127.0.0.1:${server.address().port}`),
);
