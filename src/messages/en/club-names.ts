import { messages } from "../messages.ts";

/** These are stored when a table is made, and are names like any other from then on. */
export const clubNames = messages({
  table: "Club table {number, number}",
});
