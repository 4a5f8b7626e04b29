import { messages } from "../messages.ts";

/** What the page's dice check can find wrong with a game's record. */
export const diceProblems = messages("diceProblems", {
  malformed: "The record is malformed.",

  commitmentNotAsSeen: "Before round 1: the commitment is not what this page saw.",
  commitmentNotFromSeed: "Before round 1: the commitment is not what the seed gives.",
  startNonceChanged: "Before round 1: the nonce is not yours.",
  startNotAsSeen: "Before round 1: the start is not what this page saw.",
  firstPerilNotFromSeed: "Before round 1: the first peril is not what the seed gives.",

  rollOutOfOrder: "Round {round}: the roll is out of order.",
  rollMissing: "Round {round}: the roll is missing.",
  ownNonceMissing: "Round {round}: your nonce is missing.",
  ownPicksChanged: "Round {round}: your picks were changed.",
  nonceNotAsSeen: "Round {round}: a nonce is not what this page saw.",
  rollNotAsSeen: "Round {round}: the roll is not what this page saw.",
  nonceNotFromHuman: "Round {round}: a nonce is credited to no human player.",
  rollNotFromSeed: "Round {round}: the roll is not what the seed gives.",
  wrongOutcome: "Round {round}: the outcome does not follow from the picks.",

  winnerNotAsSeen: "After round {round}: the winner is not what this page saw.",
});

/** A replay's log lines for what a record holds too little of to announce in full. */
export const playbackLines = messages("playbackLines", {
  picksReplaced: "The host changes {name}'s picks.",
  reset: "The game is reset, and counts for nobody.",
});
