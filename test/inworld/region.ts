import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { runCli, ServerProcess } from "../support/server-process.ts";
import { Avatar } from "./avatar.ts";
import { newRoot } from "./building.ts";
import { requireOnlyLoopback } from "./isolation.ts";
import { OWNER, Simulator } from "./simulator.ts";

/**
 * For one test file: a server, its kit, and a simulator where the region's owner and these guests are logged in.
 * Each test starts where the last one ended, so those after a failure are skipped. Any script error fails a test.
 */
export function setUpRegion(...guestNames: string[]) {
  return setUpRegionWith(new ServerProcess([]), guestNames);
}

export async function setUpRegionWith(server: ServerProcess, guestNames: string[] = []) {
  requireOnlyLoopback();
  const kit = mkdtempSync(join(tmpdir(), "peril-kit-"));
  await server.start();
  const simulator = new Simulator(server.port);
  const owner = new Avatar(OWNER);
  const guests = guestNames.map((name) => new Avatar(name));
  const avatars = [owner, ...guests];
  let failed = false;

  beforeAll(async () => {
    expect(runCli(["inworld", kit, "--public-url", server.url])).toMatchObject({ status: 0 });
    await simulator.start();
    for (const { name } of guests) await simulator.createUser(name);
    for (const avatar of avatars) await avatar.logIn();
  });

  beforeEach(({ skip, onTestFailed }) => {
    skip(failed);
    onTestFailed(() => {
      failed = true;
      const heard = owner.chat.slice(-15).map(({ message }) => message);
      console.error([simulator.log.slice(-800), server.output.slice(-2000), ...heard].join("\n"));
    });
  });

  afterEach(() => {
    expect([simulator, ...avatars].flatMap((witness) => witness.scriptErrors())).toEqual([]);
  });

  afterAll(async () => {
    await simulator.remove();
    await server.stop();
    rmSync(kit, { recursive: true, force: true });
  });

  /** Gives the key of the archive's one object. */
  function loadOar(archive: Uint8Array) {
    const path = join(kit, "loaded.oar");
    writeFileSync(path, archive);
    return newRoot(owner, () => simulator.command(`load oar --merge "${path}"`, /Start scripts done/));
  }

  const kitFile = (name: string) => readFileSync(join(kit, name));
  return { server, simulator, owner, guests, avatars, kit, kitFile, loadOar };
}
