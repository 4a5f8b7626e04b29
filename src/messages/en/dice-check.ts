import { messages } from "../messages.ts";

export const diceMarkText = messages("diceMarkText", {
  unchecked: "Game {game}: dice not checked yet. Trying again…",
  mismatch: "Dice mismatch in game {game}! {problem}",
  all: "Game {game}: dice verified",
  part: "Game {game}: dice verified (you saw part of it)",
  late: "Game {game}: dice verified (you came after the start)",
});

export const diceFindings = messages("diceFindings", {
  sealed: "The dice for game {game} are sealed. When it ends, this page will check every roll.",
  unchecked: "The game's record could not be fetched, so nothing is checked yet. This page keeps trying.",
  mismatch: "The record does not match. {problem} Do not trust this result: save the record and tell the host.",
  all: "This page saw the whole game, and every roll matches the seal.",
  part: "Every roll matches the seal that this page saw before the start. It saw {rollsSeen} of {rolls} rolls happen.",
  late: "Every roll matches the seal, but this page came after the start, so it cannot vouch for anything before it arrived. It saw {rollsSeen} of {rolls} rolls happen.",
});

export const diceDialogText = messages("diceDialogText", {
  heading: "Verifiable dice",
  close: "Close",
  sealHeading: "The seal on game {game}",
  howHeading: "How it works",
  how: "Before a game, the table picks a secret and shows its seal, a code that fits no other secret. Each roll comes from that secret, mixed with random words from the players' own devices. Afterwards the secret is shown, and this page works out every roll again.",
  provesHeading: "What a match proves",
  proves: "Nobody changed the dice after they were sealed.",
  limitsHeading: "What it does not prove",
  limits:
    "Whoever runs this site could peek at the secret, and so could still steer their own rolls and foresee a bot's. This page comes from them too: for a check of your own, download the finished game's record and run <code>peril-dice verify</code> on it.",
  download: "Download the record",
  replay: "Watch the replay",
});
