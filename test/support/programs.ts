import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these programs that is on PATH or in one of the other folders. */
export function findProgram(names: string[], folders: string[] = []) {
  const places = [...(process.env.PATH ?? "").split(delimiter), ...folders];
  return names.flatMap((name) => places.map((place) => join(place, name))).find((path) => existsSync(path));
}

/** For `describe.runIf`: a missing program skips its tests on a user's machine, and fails them in CI. */
export function needs(name: string, path: string | undefined) {
  if (path) return true;
  if (process.env.CI) throw new Error(`${name} is not installed, and CI must run the tests that need it.`);
  process.stderr.write(`Skipping the tests that need ${name}: it is not installed.\n`);
  return false;
}
