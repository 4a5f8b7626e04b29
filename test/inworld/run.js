// `npm run test:inworld`: installs and builds while there is a network, then runs the test where there is none.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { build, install, root } from "../../scripts/checkout.js";

const folder = join(root, "test", "inworld");
// In a process namespace too, so that nothing outlives the run however it ends.
const ISOLATED = ["--map-root-user", "--net", "--pid", "--mount-proc", "--kill-child"];
const WITH_LOOPBACK = ["sh", "-c", 'ip link set lo up && exec "$@"', "sh"];

/**
 * @param {string} why
 * @returns {never}
 */
function refuse(why) {
  console.error(why);
  process.exit(1);
}

if (!process.env.OPENSIM_HOME) refuse("Set OPENSIM_HOME to the folder of a built OpenSimulator 0.9.3.");
const trial = spawnSync("unshare", [...ISOLATED, ...WITH_LOOPBACK, "true"], { encoding: "utf8" });
if (trial.status !== 0) {
  const cause = trial.error?.message ?? trial.stderr.trim();
  refuse(`This test runs only in a network namespace of its own, made with Linux's unshare and ip: ${cause}`);
}

install();
install(folder);
build();
const vitest = [process.execPath, join(root, "node_modules", "vitest", "vitest.mjs"), "run", "--root", folder];
const { status } = spawnSync("unshare", [...ISOLATED, ...WITH_LOOPBACK, ...vitest, ...process.argv.slice(2)], {
  stdio: "inherit",
  env: { ...process.env, PERIL_ISOLATED: "1" },
});
process.exit(status ?? 1);
