import { messages } from "../messages.ts";

export const homeMessages = messages("homeMessages", {
  title: "Peril Dice",
  tagline: "Pick your numbers. Roll for your life.",
  play: "Play",
  greeting: "Your chair is waiting, <bdi>{name}</bdi>",
  inWorldLink: "Put a table in Second Life or OpenSimulator",
  credit:
    "Peril Dice was made for Second Life by <maker>Rebecca Nod</maker> and <maker>Noose the Bunny</maker>, and the rules are Noose the Bunny's. This version uses none of their code, text or art, and Vendetta is its own addition.",

  playNow: "Play now",
  playNowHint: "Classic, against three bots",
  playVendetta: "Play Vendetta",
  playVendettaHint: "pick for the bots, as they pick for you",
  openTable: "Open a table",
  openTableHint: "and invite friends",
  code: "Table code",
  codePlaceholder: "or paste an invite link",
  go: "Go",
  codeMissing: "Type the code from your invite, or paste its link.",
  codeUnknown: "No table has the code {code}. Check it with whoever invited you.",

  rulesOf: "{mode, select, classic {Classic rules} other {Vendetta rules}}",

  yourTables: "Your tables",
  practice: "Your games against bots",
  hostAndSeated: "You host and have a seat",
  host: "You host",
  seated: "You have a seat",

  yourClubs: "Your clubs",
  ownClub: "You own it",
  cohostClub: "You co-host",
  crowd: "Hosting a crowd?",
  clubPitch:
    "A club runs game nights for up to 200, with heats, a final and a champion, and keeps each season's standings.",
  foundClub: "Found a club",
  clubName: "Club name",
  clubNameMissing: "Give the club a name first. You can change it later.",
  confirmFounding: "Found the club",
});
