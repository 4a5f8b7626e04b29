import { messages } from "../messages.ts";

export const nightBoardText = messages("nightBoardText", {
  scan: "Scan to enter",
  scanLate: "Scan to join the next heat",
  scanNextWeek: "Scan for next week",
  full: "The night is full",
  tables: "Tables",
  round: "Round {round}",
  over: "Over",
  reset: "Reset",
  peril: "In peril",
  winner: "Winner",
  out: "Out",
  finalTitle: "The final · {club}",
});
