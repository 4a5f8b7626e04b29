import { messages } from "../messages.ts";

export const boardText = messages("boardText", {
  documentTitle: "{table} · Peril Dice board",
  documentTitleWithoutTable: "Peril Dice board",
  noSuchDisplay: "No such display",
  badOption: "“{name}” in this address must be {choices}.",
  unknownCode: "No table here has the code in this address.",
  noPlayers: "Every seat is free.",
  die: "Die",
  page: "<hidden>Page </hidden>{page}/{pages}",
  gathering: "The next game is gathering",
  reserved: "Reserved for a club night",
  scan: "Scan to join",
  enterCode: "or enter this code at <b>{address}</b>",
  loopbackOnly: "This address works on this computer only.",
});
