import { allowingLine } from "./reach.ts";

export function readmeText(server: URL): string {
  return `Peril Dice in-world, for the server at ${server.href}
${warningAbout(server)}
OpenSimulator
  In the region's console:  load oar --merge peril-dice.oar
  The table stands at 128, 128, 25.5. Without --merge, loading empties the region.
  Or:  load iar FIRST LAST / PASSWORD peril-dice.iar
  and rez "Peril Dice" from that avatar's inventory.

Second Life (these steps have not been tested there)
  1. Rez a prim and paste table.lsl into a new script in it. Touch it to play.
  The rest is optional.
  2. Floaters: paste floater.lsl into a prim named "Peril Floater", take it, and put it in the table.
  3. Displays: link 15 new prims named "Object" to the table, selecting the table last, and paste
     layout.lsl into a second script in it. To move them, add config.txt as a notecard named "config".
  4. Artwork: upload atlas.png, and put its key after atlas= in that notecard.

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
