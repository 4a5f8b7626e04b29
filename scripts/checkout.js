// Makes a checkout runnable. It is plain JavaScript and imports no package, because it runs before any is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const BUILT = join(root, "dist", ".built");
const SOURCES = ["src", "scripts/build", "scripts/messages", "vite.config.ts", "package-lock.json"];

/**
 * @param {string} [folder] A folder with its own package-lock.json.
 * @returns {void}
 */
export function install(folder = root) {
  if (isInstalled(folder)) return;
  console.error("Installing packages.");
  if (folder === root) console.error("On Node 20, or offline, SQLite is compiled first: allow about two minutes.");
  const verb = existsSync(join(folder, "node_modules")) ? "install" : "ci";
  // An npm that runs this passes its own flags down, such as those of `install --global` or `pack --dry-run`.
  const here = ["--global=false", "--location=project", "--dry-run=false"];
  run("npm", [verb, ...here, "--include=dev", "--no-audit", "--no-fund"], folder);
}

/** @returns {void} */
export function build() {
  const languages = wantedLanguages();
  const newest = Math.max(...SOURCES.map((source) => lastChange(join(root, source))));
  const stamp = `${newest} ${languages}`;
  if (existsSync(BUILT) && readFileSync(BUILT, "utf8") === stamp) return;
  console.error("Building…");
  const vite = [join(root, "node_modules", "vite", "bin", "vite.js"), "build", "--logLevel", "warn"];
  rmSync(join(root, "dist", "web"), { recursive: true, force: true });
  for (const language of languages) run(process.execPath, [...vite, "--mode", language], root);
  run(process.execPath, [...vite, "--ssr"], root);
  writeFileSync(BUILT, stamp);
}

/** @returns {string[]} English, each translation and the pseudo-language, or those that PERIL_LANGUAGES names. */
function wantedLanguages() {
  const translated = readdirSync(join(root, "src", "messages", "translations")).map((file) => basename(file, ".json"));
  const all = ["en", ...translated, "en-XA"];
  const wanted = process.env.PERIL_LANGUAGES?.match(/[^\s,]+/g) ?? all;
  const unknown = wanted.find((language) => !all.includes(language));
  if (!unknown) return wanted;
  console.error(`PERIL_LANGUAGES names "${unknown}". Choose from: ${all.join(", ")}.`);
  process.exit(1);
}

/**
 * @param {string} folder
 * @returns {boolean}
 */
function isInstalled(folder) {
  const record = join(folder, "node_modules", ".package-lock.json");
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(folder, "package-lock.json"))).every(
    ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version,
  );
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  return JSON.parse(readFileSync(lockFile, "utf8")).packages;
}

/**
 * @param {string} path
 * @returns {number}
 */
function lastChange(path) {
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

/**
 * Output goes to stderr, so that a command's own stdout stays clean.
 * @param {string} program
 * @param {string[]} args
 * @param {string} cwd
 * @returns {void}
 */
function run(program, args, cwd) {
  // A test runner's NODE_ENV must not change what is built. On Windows, npm is a shell script.
  const env = { ...process.env, NODE_ENV: "production", PERIL_PREPARING: "1" };
  const shell = process.platform === "win32" && program === "npm";
  const { status } = spawnSync(program, args, { cwd, env, shell, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
