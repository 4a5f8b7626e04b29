import { messages } from "../messages.ts";

/** The web page that offers the in-world kit. */
export const inWorldPageMessages = messages({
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
  rez: "Rez <b>Peril Dice</b> from your inventory, and touch it to play.",
  loadRegion:
    "Or load <link>{file}</link>, which stands the table in the middle of the region. Without <code>--merge</code>, loading empties the region first.",

  secondLife: "Second Life",
  untested: "These scripts have not been tested in Second Life itself.",
  table: "Rez a prim and paste this into a new script in it. Touch it to play.",
  floatersTitle: "Optional: floaters",
  floaters:
    "They show hearts and picks over each player. Paste this into a prim named <b>Peril Floater</b>, take it, and put it in the table's contents.",
  displaysTitle: "Optional: displays",
  displays:
    "Link 15 new prims named <b>Object</b> to the table, selecting the table last. Paste this into a second script in the table, and it lays them out.",
  config: "To move them, put this in the table as a notecard named <b>config</b>, and edit it.",
  artworkTitle: "Optional: artwork",
  artwork:
    "Upload <link>{file}</link>, for Second Life's usual fee. Copy its asset UUID, and paste that after <code>atlas=</code> in the notecard.",

  oldTableTitle: "Keep your old leaderboard",
  oldTable:
    "Paste this into a new script in your 2.8 table. Copy what it says in chat, and import that from your new table's host menu in a browser.",

  view: "View",
  viewFile: "View {file}",
  copy: "Copy",
  copyFile: "Copy {file}",
});
