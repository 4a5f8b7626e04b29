import { messages } from "../messages.ts";

// How a reader sees the names that the server makes up. What is stored is in protocol/made-up-names.ts.

export const madeUpTableNames = messages("madeUpTableNames", {
  owners: "{owner}'s table",
  practice: "Practice table",
  night: "Table {number}",
  club: "Club table {number}",
  removed: "Unnamed table",
});

export const madeUpPlayerNames = messages("madeUpPlayerNames", {
  erased: "Erased player",
  removed: "Unnamed player",
  hidden: "Hidden player",
  newcomer: "Newcomer",
});

export const madeUpClubNames = messages("madeUpClubNames", {
  removed: "Unnamed club",
});
