import type { Size } from "../../board/use-size.ts";

/** The least room that a table's card needs, in ems of its own text. The style sheet keeps within these. */
const CARD = { width: 8.6, heading: 2.1, row: 1.25 };
/** With less room than this, the tables take turns. */
const SMALLEST_PX = 11;
/** With few tables the text stops growing, and names get the room. */
const FEWEST_EMS_ACROSS = 22;

export interface TableFit {
  columns: number;
  rows: number;
  fontSize: number;
}

/** The grid that gives the largest text for tables of this many `seats`, or else the most tables that can be read. */
export function fitTables(count: number, seats: number, { width, height }: Size): TableFit {
  const cardHeight = CARD.heading + seats * CARD.row;
  const fit = (columns: number, rows: number): TableFit => ({
    columns,
    rows,
    fontSize: Math.min(width / columns / CARD.width, height / rows / cardHeight),
  });
  const fits = Array.from({ length: Math.max(count, 1) }, (_, index) =>
    fit(index + 1, Math.ceil(count / (index + 1)) || 1),
  );
  const best = fits.reduce((larger, other) => (other.fontSize > larger.fontSize ? other : larger));
  if (best.fontSize >= SMALLEST_PX)
    return { ...best, fontSize: Math.min(best.fontSize, Math.max(SMALLEST_PX, width / FEWEST_EMS_ACROSS)) };
  const most = (room: number, ems: number): number => Math.max(1, Math.floor(room / ems / SMALLEST_PX));
  return fit(most(width, CARD.width), most(height, cardHeight));
}
