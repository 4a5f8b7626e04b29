import { messages } from "../messages.ts";

export const diceMarkText = messages({
  unchecked: "Game {game}: dice not checked yet. Trying again…",
  mismatch: "Dice mismatch in game {game}! {problem}",
  all: "Game {game}: dice verified",
  part: "Game {game}: dice verified (you saw part of it)",
  late: "Game {game}: dice verified (you came after the start)",
});

export const diceFindings = messages({
  unchecked: "The game's record could not be fetched, so nothing is checked yet. This page keeps trying.",
  mismatch: "The record does not match. {problem} Do not trust this result: save the record and tell the host.",
  all: "This page saw the whole game, and the record matches both that and the seed.",
  part: "The record matches the commitment that this page saw before the start. It saw {rollsSeen} of {rolls} rolls itself, and checked any others against the seed alone.",
  late: "The record matches, but this page came after the start, so it cannot vouch for anything before it arrived. It saw {rollsSeen} of {rolls} rolls itself.",
});

export const diceDialogText = messages({
  heading: "Verifiable dice",
  close: "Close",
  howHeading: "How it works",
  how: "Before a game, the server shows a fingerprint of a secret seed: its commitment. Each roll comes from that seed and from nonces, which are random words made up by the players' own devices. Afterwards the seed is published, and this page works out every roll again.",
  provesHeading: "What a match proves",
  proves: "The dice were not changed after the commitment.",
  limitsHeading: "What it does not prove",
  limits:
    "Someone who can read the server's database during a game could still steer their own rolls and foresee a bot's. This page also comes from that server: for a check of your own, download the record and run <code>peril-dice verify</code> on it.",
  commitmentHeading: "The commitment that this page saw",
  download: "Download the record",
  replay: "Watch the replay",
});
