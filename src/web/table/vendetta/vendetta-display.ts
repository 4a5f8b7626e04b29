export { CardDetails } from "./CardDetails.tsx";
export { Flights } from "./Flights.tsx";
export { GiftBoard } from "./GiftBoard.tsx";
export { riskNoteIn } from "./risk-note.ts";
