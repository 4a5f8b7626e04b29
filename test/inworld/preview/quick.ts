// Draws the furniture from the server's orders alone, with no simulator. `--help` lists the options.
import { join } from "node:path";
import { Option, program } from "commander";
import { install, root } from "../../../scripts/checkout.js";
import { freeNumbers } from "../../../src/game/round.ts";
import type { DisplayState } from "../../../src/inworld/displays/display-state.ts";
import { displayOrders } from "../../../src/inworld/displays/table-displays.ts";
import {
  CHAIR_PARTS,
  floaterOffset,
  PART_COUNT,
  paintOrders,
  shapeOrders,
} from "../../../src/inworld/furniture/index.ts";
import { lobbyOf, type TestTable } from "../../support/game.ts";
import { Linkset } from "./linkset.ts";
import { PICTURES, Renderer } from "./renderer.ts";
import { canHappen, MOMENTS, type Moment, PLAYERS, tableTextures } from "./samples.ts";
import { type Camera, FROM_15_M } from "./scene.ts";

const textures = { atlas: "atlas", lettering: "lettering", furniture: "furniture", dice: "dice" };
const boardUrl = "https://dice.example/t/TEST/board";
const people = PLAYERS.map((player, index) => ({ ...player, id: `p${index}` }));
/** From the middle outwards. */
const CHAIRS = [4, 5, 3, 6, 2, 7, 1, 8, 0, 9];

function tableAt(moment: Moment, count: number): TestTable {
  const seated = people.slice(0, moment === "title" ? 0 : count);
  const table = lobbyOf(seated, { rules: { pace: "classic", picking: "together" } });
  if (moment === "title") return table;
  if (moment === "lobby") return table.ready(...table.seated.filter((_, seat) => seat % 2 === 0));
  table.start("p0");
  if (moment === "peril_selected") return table;
  if (moment === "locked") return table.lock();
  if (moment === "picking") return table.wait(15_000).playOn();
  do {
    while (table.state.phase !== "rolling" || table.state.status.until !== null) table.playOn();
    table.roll(faceFor(moment, table));
  } while (table.state.status.kind !== moment);
  return table;
}

function faceFor(moment: Moment, { state: { seats, round }, peril }: TestTable) {
  if (moment === "no_shield") return freeNumbers(seats, round.die).at(-1);
  return seats.find(({ id }) => (id === peril) !== (moment === "plot_twist")).picks[0];
}

function displayStateOf({ view }: TestTable): DisplayState {
  return {
    view,
    shownOut: 0,
    avatars: new Map(people.map(({ id, userName }) => [id, { key: id, userName, wantsDialogs: false }])),
    absent: new Set(),
    leaders: people.map(({ id, name }, rank) => ({ playerId: id, name, wins: 120 >> rank, losses: 31 - 3 * rank })),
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
  .option("--players <counts...>", "from 2 to 10", ["10"])
  .option("--views <views...>", "seat, seat0 to seat9, 15m, or an eye and its target as x,y,z,x,y,z", ["seat", "15m"])
  .option("--out <folder>", "where the pictures go", join(PICTURES, "quick"))
  .parse()
  .opts();

install(join(root, "test", "inworld"));
const renderer = await Renderer.open(tableTextures());
try {
  for (const count of options.players) {
    for (const moment of options.moments.filter((each) => canHappen(each, Number(count)))) {
      const state = displayStateOf(tableAt(moment, Number(count)));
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
