// Preloaded into Portkey, which would bind every interface, and does not print where it listens.
import { Server } from "node:net";

const { listen } = Server.prototype;
Server.prototype.listen = function (...args) {
  this.once("listening", () => console.log(`listening on http://127.0.0.1:${this.address().port}`));
  return listen.call(
    this,
    0,
    "127.0.0.1",
    args.find((arg) => typeof arg === "function"),
  );
};
