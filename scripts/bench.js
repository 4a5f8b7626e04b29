// Runs one of the benchmarks in bench/. Their peers are installed there, and only now.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { build, install, root } from "./checkout.js";

install();
install(join(root, "bench"));
build();
const [name, ...flags] = process.argv.slice(2);
const run = ["--import", "tsx", join(root, "bench", `${name}.ts`), ...flags];
process.exitCode = spawnSync(process.execPath, run, { cwd: root, stdio: "inherit" }).status ?? 1;
