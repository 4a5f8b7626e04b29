import { type Browser, chromium } from "playwright-core";
import { findProgram } from "../test/support/programs.ts";

/** The system's own Chromium, for drawing and measuring. */
export function launchChromium(...flags: string[]): Promise<Browser> {
  const executablePath = process.env.PERIL_CHROMIUM || findProgram(["chromium", "chromium-browser", "google-chrome"]);
  if (!executablePath) throw new Error("Chromium was not found. Set PERIL_CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--disable-background-networking", ...flags] });
}
