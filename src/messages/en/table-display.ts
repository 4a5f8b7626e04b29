import { messages } from "../messages.ts";

// What the table page, the board and a replay all show.

export const displayText = messages("displayText", {
  brand: "Peril Dice",
  status: "Status",
  you: "You",
  risk: "{percent} chance of losing a life",
  logHeading: "The story so far",
  log: "Game log",
});

export const seatText = messages("seatText", {
  players: "Players",
  disconnected: "Disconnected",
  oddsTitle: "Chance to win",
  odds: "{percent}<small> to win</small>",
  holds: "holds",
  bot: "bot",
  you: "you",
});

export const queueListText = messages("queueListText", {
  heading: "Next",
  label: "Queue",
  pending: "{count} waiting to be let in",
});

export const seatBadges = messages("seatBadges", {
  winner: "Winner",
  ready: "Ready",
  starter: "Starter",
  notReady: "Not ready",
  peril: "In peril",
  picking: "Picking",
  absent: "Absent",
  eliminated: "Out",
  left: "Left",
  kicked: "Removed",
  timed_out: "Timed out",
});

export const dieText = messages("dieText", {
  rolledLabel: "d{sides}, rolled {value}",
  rollingLabel: "d{sides}, rolling",
  unrolledLabel: "d{sides}, not rolled yet",
  rolled: "{value} on d{sides}",
  unrolled: "d{sides}",
});

export const numberBoardText = messages("numberBoardText", {
  legend: "Number board. Arrow keys move between free numbers.",
  free: "Number {number}",
  held: "Number {number}, held by {name}",
  round: "<span>Round {round}</span> · d{die}",
  yourTurn: "{count, plural, one {Your turn: pick # number} other {Your turn: pick # numbers}}",
  picksEach: "{count, plural, one {# number each} other {# numbers each}}",
  safe: "{count, plural, one {# saves {name}} other {# save {name}}}",
  safeForYou: "{count, plural, one {# saves you} other {# save you}}",
  unsafe: "{count, plural, other {# cost a life}}",
  unsafeWithRisk: "{count, plural, other {# cost a life ({percent})}}",
});
