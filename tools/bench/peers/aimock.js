import { LLMock } from "@copilotkit/aimock";

// Its journal is on by default.
const mock = new LLMock({ port: 0, host: "127.0.0.1" });
mock.on({}, { content: process.argv[2] });
console.log(`listening on ${await mock.start()}`);
