export { createMock, createMockHandler, type MockOptions } from "./mock.ts";
