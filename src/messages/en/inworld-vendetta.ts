import { messages } from "../messages.ts";

export const vendettaDialogs = messages("vendettaDialogs", {
  give: "Who gets your {count, plural, one {number} other {# numbers}}? {you, select, true {Roll a number of theirs, and the peril passes to them.} other {A rival may catch the peril. The one in peril loses a way out.}}",
  haunt: "You are a ghost. Whom will you haunt? Whoever has the most votes gets an extra number each round.",
  ghost: "You are a ghost, and can vote to haunt someone.",
  haunting: "You are a ghost, and vote to haunt {name}.",
  votes: "{count, plural, one {# vote} other {# votes}}",
  yourVote: "(yours)",
  aimsAtYou: "(aims at you)",
  chooseGift: "Replace the numbers of whose gift?",
  replaceGift: "Replace the numbers that {name} gave to {target}, now {numbers}.",
});

/** In place of Classic's, in the host's Game menu. */
export const vendettaHints = messages("vendettaHints", {
  managePicks: "replace the numbers of a gift",
  hideOdds: "stop showing each player's risk",
  showOdds: "show each player's risk in this roll",
});

/** Told to one avatar. */
export const vendettaNotices = messages("vendettaNotices", {
  ghostAtBoard:
    "You are a ghost! Touch a name on the Players board to haunt them: whoever has the most votes gets an extra number each round. Your vote stands until you touch another, and nobody waits for it.",
  ghostByDialog:
    "You are a ghost, and can vote to haunt someone. Nobody waits for it. To change your vote, touch the table and choose Haunt.",
  voted: "You vote to haunt {name}.",
  noHauntingInDuel: "Nobody is haunted in the duel.",
  feuds: "This shows who aims at whom. Until the game ends, the leaderboard is in the menu.",
  risks: "The figure beside each name is the chance that this roll goes against them.",
  notForPicking: "In Vendetta these show who holds what. To choose a player, touch their name on the Players board.",
});

/** Hover text. A floater's line has about 20 characters. */
export const vendettaDisplays = messages("vendettaDisplays", {
  risk: "{chance} risk",
  holds: "Holds {numbers}",
  holdsMany: "{count, plural, one {# number} other {# numbers}}",
  aims: "Aims at {name}",
  haunts: "Haunts {name}",
  arrow: "→ {name}",
  ghost: "Ghost",
});

/** Spelt in capitals on the furniture. The first two have 8 characters and are followed by a name. The rest have 18. */
export const feudWords = messages("feudWords", {
  aims: "Aims at",
  haunts: "Haunts",
  toGive: "Yet to give",
  duels: "In the duel",
  ghost: "A ghost",
});
