import { type Browser, chromium } from "playwright-core";
import { findChromium } from "../test/support/programs.ts";

/** The system's own Chromium, for drawing and measuring. */
export function launchChromium(...flags: string[]): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("Chromium was not found. Set PERIL_CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--disable-background-networking", ...flags] });
}
