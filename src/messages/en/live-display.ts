import { messages } from "../messages.ts";

// What the table page and the board show, and a replay does not.

export const liveText = messages("liveText", {
  loading: "Lighting the candles…",
  reconnecting: "Reconnecting…",
  noSuchTable: "No such table",
  tableClosed: "Table closed",
  invite: "Invite",
  react: "React",
  reactionsFailed: "Reactions did not load. Reload the page.",
});

export const connectionRefusals = messages("connectionRefusals", {
  no_such_table: "There is no table with that code.",
  frame_too_large: "That was too large to send.",
  connection_closed: "This table is no longer open here.",
});

export const clockText = messages("clockText", {
  label: "Turn clock",
  others: "{count, plural, one {# other} other {# others}}",
  waiting:
    "<who>{names}</who> <what>{task, select, start {to start} ready {to get ready} roll {to roll} give {to give} other {to pick}}</what> <b>{time}</b>",
});

export const leaderboardText = messages("leaderboardText", {
  heading: "Leaderboard",
  empty: "Nobody has made their name here yet.",
  player: "Player",
  wins: "Wins",
  losses: "Losses",
  winRate: "Win rate",
  showMore: "Show more",
});
