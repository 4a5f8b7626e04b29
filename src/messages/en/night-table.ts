import { messages } from "../messages.ts";

export const nightTableText = messages("nightTableText", {
  heatAndStanding:
    "Heat {heat}/{heats} · {points, number, ::.} pts · {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}",
  yourTable: "Go to your table",
  night: "See the standings",
  otherTables: "Watch other tables",
  enter: "Enter the night",
  seeChampion: "See the champion",
  backToNight: "Back to the night",
  released: "The night has moved on from this table.",
});
