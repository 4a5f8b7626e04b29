import { messages } from "../messages.ts";

export const homeMessages = messages({
  title: "Peril Dice",
  tagline: "Pick your numbers. Roll for your life.",
  play: "Play",
  greeting: "Your chair is waiting, <bdi>{name}</bdi>",
  inWorldLink: "Put a table in Second Life or OpenSimulator",
  credit:
    "Peril Dice was made for Second Life by <maker>Rebecca Nod</maker> and <maker>Noose the Bunny</maker>, and the rules are Noose the Bunny's. This version uses none of their code, text or art.",

  playNow: "Play now",
  playNowHint: "against three bots",
  openTable: "Open a table",
  openTableHint: "and invite friends",
  code: "Table code",
  codePlaceholder: "or paste an invite link",
  go: "Go",
  codeMissing: "Type the code from your invite, or paste its link.",
  codeUnknown: "No table has the code {code}. Check it with whoever invited you.",

  yourTables: "Your tables",
  practice: "Your games against bots",
  hostAndSeated: "You host and have a seat",
  host: "You host",
  seated: "You have a seat",
});

export const howToPlayMessages = messages({
  title: "How to play",
  perilTitle: "One of you is in peril",
  peril: "Two to ten play, with three lives each. Fate chooses who goes first.",
  pickTitle: "Everyone picks",
  pick: "Claim one number on the die, or two or three as the peril player's lives run down.",
  rollTitle: "The peril player rolls",
  roll: "If that is you, pray for a number that someone else holds.",
  landsOn: "The die lands on…",
  outcomeNumber:
    "{outcome, select, plot_twist {A rival's number} direct_hit {Your own number} other {Nobody's number}}",
  outcomeName: "{outcome, select, plot_twist {Plot Twist} direct_hit {Direct Hit} other {No Shield}}",
  outcomeEffect: "{outcome, select, plot_twist {The peril passes to them.} other {Lose a life and stay in peril.}}",
  ending:
    "With no lives left you are out, and the peril passes to the next seat. <strong>The last one alive wins.</strong>",
});
