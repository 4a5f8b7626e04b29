import { messages } from "../messages.ts";

export const columnMessages = messages("columnMessages", {
  column: "{column, select, name {Names are in} wins {Wins are in} other {Losses are in}}",
  noHeading: "(no heading)",
});

export const previewMessages = messages("previewMessages", {
  search: "Find a row",
  noneFound: "No row has that name.",
  tickAll: "Import every row",
  showMore: "Show more ({count, number} left)",
  total: "Looks like a total",
  addedTo: "{count, number} to add to",
  addsTo: "Adds to {wins} won, {losses} lost",
  addsToMerged: "Adds to {wins} won, {losses} lost, merged into {player}",
  known: "Names imported before",
  replace: "Replace their figures",
  add: "Add to their figures",
  tooManyUnticked: "Too many rows are unticked one by one. Delete them from the file, and choose it again.",
});

export const removeMessages = messages("removeMessages", {
  title: "Remove a row",
  hint: "Take a player or an old record off the leaderboard.",
  search: "Search the rows",
  row: "Row",
  importedRow: "{name} ({wins}–{losses}, imported)",
  ask: "Remove…",
  question:
    "Remove <b><bdi>{name}</bdi></b>, with {wins} won and {losses} lost? This cannot be undone.{kind, select, player { Their next game starts a new row.} other {}}",
  yes: "Remove",
  removed: "Removed {name}.",
});
