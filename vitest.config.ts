import { defineConfig } from "vitest/config";

/** Needs no build and no browser. The in-world client's tests run their server inside the test's own process. */
const unit = {
  name: "unit",
  include: ["src/**/*.test.ts", "test/terminal/**/*.test.ts"],
  testTimeout: 60_000,
  // Files share their worker's modules, since loading them again costs more than most files' tests do.
  isolate: false,
};

const system = {
  name: "system",
  include: ["test/**/*.test.ts"],
  exclude: ["test/inworld/**", "test/terminal/**"],
  globalSetup: "test/support/setup-server.ts",
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 20_000 } },
  isolate: false,
};

export default defineConfig(({ mode }) => ({
  test: {
    // One file a core, and so one browser a core at most.
    maxWorkers: "100%",
    ...(mode === "unit"
      ? { projects: [{ test: unit }] }
      : { projects: [{ test: unit }, { test: system }], globalSetup: "test/support/setup-postgres.ts" }),
  },
}));
