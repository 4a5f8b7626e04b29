import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { root } from "../../scripts/checkout.js";

const ADDON = "node_modules/better-sqlite3/build/Release/better_sqlite3.node";
const linesOf = (name: string) =>
  readFileSync(join(root, name), "utf8")
    .replaceAll("\\\n", "")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"));

/** One stage of the image. Its `root` is a folder that stands for `/`. */
class Stage {
  workdir: string;
  env: Record<string, string> = {};
  /** The instructions that only describe the container, such as USER and CMD. */
  declared: Record<string, string> = {};

  constructor(readonly root: string) {}

  path(inImage: string) {
    return join(inImage.startsWith("/") ? this.root : this.workdir, inImage);
  }

  async run(command: string) {
    // Compiling SQLite takes minutes, so the checkout's addon stands in. The lock file gives both the same version.
    if (command === "npm rebuild better-sqlite3") return cpSync(join(root, ADDON), this.path(ADDON));
    if (/\s\//.test(command)) throw new Error(`An absolute path would lead out of the test's folder: ${command}`);
    const here = command.replace("node:node", `${process.getuid()}:${process.getgid()}`);
    const env = { ...process.env, NODE_ENV: undefined, npm_config_prefer_offline: "true" };
    await promisify(execFile)("sh", ["-c", here], { cwd: this.workdir, env });
  }

  copy(sources: string[], to: string) {
    for (const source of sources) {
      const target = statSync(source).isDirectory() ? this.path(to) : join(this.path(to), basename(source));
      mkdirSync(dirname(target), { recursive: true });
      cpSync(source, target, { recursive: true, verbatimSymlinks: true });
    }
  }
}

/** Follows the Dockerfile inside `folder`, with this computer's Node for the base image's, and gives the last stage. */
export async function buildImage(folder: string) {
  const context = join(folder, "context");
  const [everything, ...exceptions] = linesOf(".dockerignore");
  if (everything !== "*") throw new Error(".dockerignore is expected to list what it lets through.");
  for (const line of exceptions) cpSync(join(root, line.slice(1)), join(context, line.slice(1)), { recursive: true });

  const stages: Record<string, Stage> = {};
  let stage: Stage;
  for (const line of linesOf("Dockerfile")) {
    const [instruction, ...words] = line.split(" ");
    if (instruction === "FROM") {
      const name = words[2] ?? "image";
      stage = stages[name] = new Stage(join(folder, name));
    } else if (instruction === "WORKDIR") {
      stage.workdir = stage.path(words[0]);
      mkdirSync(stage.workdir, { recursive: true });
    } else if (instruction === "COPY") {
      const from = words[0].startsWith("--from=") ? stages[words.shift().slice("--from=".length)].root : context;
      const to = words.pop();
      stage.copy(
        words.map((source) => join(from, source)),
        to,
      );
    } else if (instruction === "RUN") {
      await stage.run(words.join(" "));
    } else if (instruction === "ENV") {
      for (const [name, value] of words.map((word) => word.split("="))) {
        stage.env[name] = value.startsWith("/") ? stage.path(value).replace("$PATH", process.env.PATH) : value;
      }
    } else {
      stage.declared[instruction] = words.join(" ");
    }
  }
  return stage;
}
