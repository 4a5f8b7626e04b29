import { defineConfig } from "vitest/config";

const unit = {
  name: "unit",
  include: ["{src,scripts}/**/*.test.ts"],
  testTimeout: 60_000,
  // Files share their worker's modules, since loading them again costs more than most files' tests do.
  isolate: false,
};

const system = {
  name: "system",
  include: ["test/**/*.test.ts"],
  exclude: ["test/inworld/**"],
  globalSetup: "test/support/setup-server.ts",
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 20_000 } },
  isolate: false,
};

/** With `--mode unit` nothing is built or started, and the store's suites run on SQLite alone. */
export default defineConfig(({ mode }) => ({
  test: {
    // One file a core, and so one browser a core at most.
    maxWorkers: "100%",
    ...(mode === "unit"
      ? { projects: [{ test: unit }] }
      : { projects: [{ test: unit }, { test: system }], globalSetup: "test/support/setup-postgres.ts" }),
  },
}));
