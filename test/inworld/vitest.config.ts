import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["*.test.ts"],
    maxWorkers: 2,
    reporters: ["verbose"],
    // The avatars' library reports every little thing.
    silent: "passed-only",
    testTimeout: 240_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 25_000, interval: 100 } },
  },
});
