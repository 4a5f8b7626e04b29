// Draws the furniture from the server's orders alone, with no simulator. `--help` lists the options.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Option, program } from "commander";
import { install, root } from "../../../scripts/checkout.js";
import type { DisplayState } from "../../../src/inworld/displays/display-state.ts";
import { displayOrders } from "../../../src/inworld/displays/table-displays.ts";
import {
  CHAIR_PARTS,
  floaterOffset,
  PART_COUNT,
  paintOrders,
  shapeOrders,
  TEXTURE_NAMES,
} from "../../../src/inworld/furniture/index.ts";
import { HOST, TestTable } from "../../support/game.ts";
import { Linkset } from "./linkset.ts";
import { PICTURES, Renderer } from "./renderer.ts";
import { CHAIRS, type Game, MOMENTS, PLAYERS, playThrough, RECORDS } from "./sample-game.ts";
import { type Camera, FROM_15_M } from "./scene.ts";

const textures = { atlas: "atlas", lettering: "lettering", furniture: "furniture", dice: "dice" };
const boardUrl = "https://dice.example/t/TEST/board";
const people = PLAYERS.map((player, seat) => ({ ...player, id: seat === 0 ? HOST : `p${seat}` }));

function gameAt(table: TestTable): Game {
  return {
    view: async () => table.view,
    send: async (seat, command, face) => table.send(people[seat], command, face),
    skip: async (milliseconds) => table.wait(milliseconds),
  };
}

function displayStateOf({ view }: TestTable): DisplayState {
  return {
    view,
    shownOut: 0,
    avatars: new Map(people.map(({ id, userName }) => [id, { key: id, userName, wantsDialogs: false }])),
    outOfRegion: new Set(),
    leaders: RECORDS.map((record, rank) => ({ ...record, playerId: `record${rank}` })),
    leaderboardPage: 0,
    floaterOffsets: CHAIRS.map(floaterOffset),
    atlas: null,
    parts: new Map(),
    boardUrl,
  };
}

function cameraFor(view: string, linkset: Linkset): Camera {
  if (view === "15m") return FROM_15_M;
  if (view.startsWith("seat"))
    return linkset.cameraOf(CHAIR_PARTS[view === "seat" ? CHAIRS[0] : Number(view.slice(4))]);
  const [x, y, z, ...at] = view.split(",").map(Number);
  if (at.length !== 3) throw new Error(`"${view}" is not a view.`);
  return { eye: [x, y, z], at: [at[0], at[1], at[2]] };
}

const options = program
  .addOption(new Option("--moments <names...>", "what is happening").choices(MOMENTS).default(["plot_twist"]))
  .addOption(new Option("--mode <mode>", "the house rule").choices(["classic", "vendetta"]).default("classic"))
  .option("--players <counts...>", "from 2 to 10", ["10"])
  .option("--views <views...>", "seat, seat0 to seat9, 15m, or an eye and its target as x,y,z,x,y,z", ["seat", "15m"])
  .option("--out <folder>", "where the pictures go", join(PICTURES, "quick"))
  .parse()
  .opts();

install(join(root, "test", "inworld"));
const pngs = TEXTURE_NAMES.map((name) => [name, readFileSync(join(root, "assets", `${name}.png`))] as const);
const renderer = await Renderer.open(new Map(pngs));
try {
  for (const count of options.players) {
    const table = new TestTable({ rules: { pace: "classic" } });
    for await (const moment of playThrough(gameAt(table), Number(count), options.mode)) {
      if (!options.moments.includes(moment)) continue;
      const state = displayStateOf(table);
      const linkset = new Linkset(PART_COUNT)
        .obey(shapeOrders({ textures, placements: {}, secondLife: true, boardUrl }))
        .obey([...paintOrders(state, textures), ...displayOrders(state)]);
      const sitters = state.view.players.map((_, seat) => linkset.sitterOn(CHAIR_PARTS[CHAIRS[seat]]));
      for (const view of options.views) {
        const file = join(options.out, `${count}-${moment}-${view}.png`);
        await renderer.draw({ prims: linkset.prims, sitters }, cameraFor(view, linkset), file);
        console.log(file);
      }
    }
  }
} finally {
  await renderer.close();
}
