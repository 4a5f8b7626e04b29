import { messages } from "../messages.ts";

// What the table page, the board and a replay show of Vendetta. `role` is `roller` or `rival`.

export const cardText = messages("cardText", {
  giving: "Giving",
  ghost: "Ghost",
  risk: "{percent}<small> {role, select, roller {to lose a life} other {risk of peril}}</small>",
  riskTitle:
    "{role, select, roller {The chance that this roll costs them a life} other {The chance that this roll puts them in peril}}",
  holds: "holds {numbers}",
  more: "+{count}",
  bot: "{character, select, calculating {Calculating bot} vengeful {Vengeful bot} other {Chaotic bot}}",
  gave: "gave {numbers} to {name}",
  // Labels: a name stands after each, in its own colour.
  gaveTo: "gave to",
  haunts: "haunts",
  votesFor: "votes to haunt {name}",
  votes: "{count, plural, one {# ghost's vote} other {# ghosts' votes}}",
  mostVotes: "{count, plural, one {# ghost's vote: next to be haunted} other {# ghosts' votes: next to be haunted}}",
});

export const statusText = messages("statusText", {
  riskSoFar: "So far, {percent} to lose a life",
});

export const characterNames = messages("characterNames", {
  calculating: "Calculating",
  vengeful: "Vengeful",
  chaotic: "Chaotic",
});

export const giftBoardText = messages("giftBoardText", {
  legend: "Number board",
  yourTurn: "{count, plural, one {Your turn: give # number} other {Your turn: give # numbers}}",
  giftsEach: "{count, plural, one {Each gives # number} other {Each gives # numbers}}",
  given: "Number {number}, given to {name} by {giver}",
  haunted: "Number {number}, given to {name} by the ghosts",
  duel: "The duel",
  riskKey: "{role, select, roller {risk of losing a life} other {risk of the peril}}",
});
