import { messages } from "../messages.ts";

/** These are stored when a table or a player is made, and are names like any other from then on. */
export const defaultNames = messages({
  table: "{owner}'s table",
  practiceTable: "Practice table",
  nightTable: "Table {number, number}",
  avatar: "Resident",
  erased: "Erased player",
  removed: "Unnamed player",
  removedTable: "Unnamed table",
  removedClub: "Unnamed club",
});
