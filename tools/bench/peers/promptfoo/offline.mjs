// Preloaded into promptfoo, which reports "telemetry disabled" to its makers even when it is.
// A connection to anything but 127.0.0.1 fails at once, before any DNS query.
import { Socket } from "node:net";

const { connect } = Socket.prototype;
Socket.prototype.connect = function (...args) {
  const [options] = args.flat();
  if (options?.host === "127.0.0.1" || options?.path) return connect.apply(this, args);
  throw new Error("The benchmark allows only connections to 127.0.0.1.");
};
