import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these programs that is on PATH or in one of the other folders. */
export function findProgram(names: string[], folders: string[] = []) {
  const places = [...(process.env.PATH ?? "").split(delimiter), ...folders];
  return names.flatMap((name) => places.map((place) => join(place, name))).find((path) => existsSync(path));
}

/** The headless shell comes first: it draws no browser window, so a page opens in a quarter of the time. */
export function findChromium() {
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  return process.env.PERIL_CHROMIUM || findProgram(names);
}

/** For `describe.runIf`: a missing program skips its tests on a user's machine, and fails them in CI. */
export function needs(name: string, path: string | undefined) {
  if (path) return true;
  if (process.env.CI) throw new Error(`${name} is not installed, and CI must run the tests that need it.`);
  process.stderr.write(`Skipping the tests that need ${name}: it is not installed.\n`);
  return false;
}
