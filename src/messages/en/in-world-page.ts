import { messages } from "../messages.ts";

/** The web page that offers the in-world kit. */
export const inWorldPageMessages = messages("inWorldPageMessages", {
  documentTitle: "Play in-world · Peril Dice",
  back: "Back to Peril Dice",
  title: "Play in-world",
  intro: "Put a table in OpenSimulator or Second Life. Avatars and browsers play at it together.",
  download: "Download the kit",
  address: "Its table calls <code>{server}</code>",
  privateTitle: "That address is private",
  privateHint:
    "Second Life cannot reach it: give the server a public address, and start it with <code>--public-url</code>. An OpenSimulator that can reach it needs this line under <code>[Network]</code> in OpenSim.ini:",

  openSimulator: "OpenSimulator",
  loadInventory: "Load <link>{file}</link> at the console, with your avatar's name and password:",
  rez: "Rez <b>Peril Dice</b> from your inventory, and sit down to play once it has taken shape.",
  loadRegion:
    "Or load <link>{file}</link>, which stands the table in the middle of the region. Without <code>--merge</code>, loading empties the region first.",

  secondLife: "Second Life",
  untested: "These scripts have not been tested in Second Life itself.",
  land: "You need land where you may build, with room for 74 prims and ten floaters.",
  upload: "Upload these four textures with <b>Build > Upload > Bulk</b>, for Second Life's usual fee.",
  floater: "Rez a cube, name it <b>Peril Floater</b>, paste this into a new script in it, and take it.",
  cube: "Rez another cube on the floor, and drop the textures and the floater into its contents.",
  paste: "Paste each of these into a new script in that cube.",
  permit: "Let it link objects when it asks. It builds itself, and says how far it is.",
  afterwards:
    "Then it can be taken, copied and deeded. Before you give or sell it, allow the next owner to copy the floater and its script.",
  barePrim: "Short of room? <code>table.lsl</code> alone in one prim is a playable table, with dialogs.",

  configTitle: "Settings",
  config:
    "To change the server's address, name hosts or move a board, edit the notecard <b>config</b> in the table. In Second Life, make it from this.",

  upgradeTitle: "Upgrade an earlier table",
  upgrade: "A table from the first kit keeps working as it is. To give it the furniture and keep its leaderboard:",
  upgradeLower: "Lower it until its centre is 0.25 m above the floor, and delete its <b>Peril Floater</b>.",
  upgradeContents: "Do Second Life's first three steps, with your table in place of the second cube.",
  upgradeScripts:
    "Paste <code>table.lsl</code> and <code>layout.lsl</code> over its two scripts, and <code>rezzer.lsl</code> into a new one.",
  upgradeConfig: "Delete the offsets and rotations from its <b>config</b>, and let it link objects.",

  oldTableTitle: "Keep your old leaderboard",
  oldTable:
    "Paste this into a new script in your 2.8 table. Copy what it says in chat, and import that from your new table's host menu in a browser.",

  view: "View",
  viewFile: "View {file}",
  copy: "Copy",
  copyFile: "Copy {file}",
});
