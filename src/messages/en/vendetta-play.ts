import { messages } from "../messages.ts";

// What someone who plays Vendetta is asked and told on the table page.

/** The names of the buttons that lie over the cards. */
export const targetText = messages("targetText", {
  give: "Give {count, plural, one {a number} other {# numbers}} to {name}: {role, select, roller {fewer ways to escape} other {the peril may land there}}",
  haunt: "Haunt {name}",
});

export const giveText = messages("giveText", {
  yourGift: "Your turn to give {count, plural, one {a number} other {# numbers}}. Choose a player.",
  prompt: "Tap a player to give them {count, plural, one {a number} other {# numbers}}.",
  toRival: "<b>A rival:</b> the peril may land on them.",
  toRoller: "<b>{name}:</b> {count, plural, one {one fewer way} other {# fewer ways}} to escape.",
  toWayOut: "<b>Your way out:</b> roll {count, plural, one {it} other {one}}, and the peril is theirs.",
  sending: "Giving to {name}…",
  othersGiving: "{count, plural, =1 {{name} is choosing a target…} other {The others are choosing targets…}}",
  yourDuelRoll: "The duel! Roll your rival's number, or lose a life.",
  otherDuelRoll: "The duel! If {name} rolls a number of yours, the peril is yours.",
  held: "{count, plural, one {Holding # number} other {Holding # numbers}}",
  // `ghosts` can be among the names.
  aimedBy: "Aiming at you: {names}.",
  aimedByMany: "Aiming at you: {name} and {count} others.",
  ghosts: "the ghosts",
});

export const ghostText = messages("ghostText", {
  vote: "You are a ghost. Tap a player to haunt them.",
  change: "Your vote stands. Tap another to change it.",
  duel: "You are a ghost, and the duel is on.",
  tally: "The ghosts' votes",
  votes: "×{count}",
  noVotes: "Whoever has most votes gets an extra number.",
  leader: "{name} is next to be haunted.",
  tie: "A tie haunts nobody.",
  duelOutcome: "With two left, nobody is haunted.",
});
