import { PART_COUNT, TEXTURE_NAMES } from "../furniture/index.ts";
import { POSITION } from "./archives.ts";
import { allowingLine } from "./reach.ts";

export function readmeText(server: URL): string {
  return `Peril Dice in-world, for the server at ${server.href}
${warningAbout(server)}
OpenSimulator
  In the region's console:  load oar --merge peril-dice.oar
  The table stands at ${POSITION.join(", ")}. Without --merge, loading empties the region.
  Or:  load iar FIRST LAST / PASSWORD peril-dice.iar
  and rez "Peril Dice" from that avatar's inventory. It takes shape once it reaches the server.

Second Life (these steps have not been tested there)
  You need land where you may build, with room for ${PART_COUNT + 1} prims and ten floaters.
  1. Upload ${TEXTURE_NAMES.map((name) => `${name}.png`).join(", ")} with Build > Upload > Bulk.
  2. Rez a cube, name it "Peril Floater", paste floater.lsl into a new script in it, and take it.
  3. Rez another cube on the floor, and drop the textures and the floater into its contents.
  4. Paste table.lsl, layout.lsl and rezzer.lsl into three new scripts in that cube.
  5. Let it link objects when it asks. It builds itself, and says how far it is.
  Then it can be taken, copied and deeded. Before you give or sell it, allow the next owner to copy
  the floater and its script. table.lsl alone in one prim is also a playable table, with dialogs.

Settings
  To change the server's address, name hosts or move a board, put config.txt in the table as a
  notecard named "config".

Upgrading a table of the first release
  It keeps working as it is. To give it the furniture and keep its leaderboard:
  1. Lower it until its centre is 0.25 m above the floor, and delete its Peril Floater.
  2. Do steps 1 to 3 above, with the table in place of the second cube.
  3. Paste table.lsl and layout.lsl over its two scripts, and rezzer.lsl into a new one.
  4. Delete the _offset and _rotation lines from its config, and let it link objects.

Coming from a 2.8 table
  Paste old-leaderboard.lsl into a new script in the old table, and import what it says in chat.
`;
}

function warningAbout(server: URL): string {
  const line = allowingLine(server);
  if (!line) return "";
  return `
That address is private. Second Life cannot reach it, and OpenSimulator needs this line
under [Network] in OpenSim.ini:
  ${line}
`;
}
