import { defineConfig } from "vitest/config";
import inworld from "../vitest.config.ts";

export default defineConfig({ test: { ...inworld.test, include: ["preview/simulated.ts"] } });
