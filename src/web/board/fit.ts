import type { HouseRules } from "../../game/house-rules.ts";
import type { Size } from "./use-size.ts";

/** The least room that each thing needs, in ems of its own text. The style sheets keep within these. */
const CARDS = {
  classic: [
    { shape: "row", width: 14, height: 2.9 },
    { shape: "tall", width: 10, height: 8.6 },
  ],
  vendetta: [{ shape: "row", width: 15.5, height: 4.05 }],
} as const;
const RANKING = { width: 13, roomyWidth: 17, heading: 3.9, row: 1.5 };

export interface CardFit {
  shape: "row" | "tall";
  columns: number;
  rows: number;
  fontSize: number;
}

/** The arrangement of players' cards that gives the largest text. */
export function fitCards(count: number, { width, height }: Size, mode: HouseRules["mode"]): CardFit {
  const cards = Math.max(count, 1);
  const fits = CARDS[mode].flatMap(({ shape, ...card }) =>
    Array.from({ length: cards }, (_, index): CardFit => {
      const [columns, rows] = [index + 1, Math.ceil(cards / (index + 1))];
      const fontSize = Math.min(width / columns / card.width, height / rows / card.height);
      return { shape, columns, rows, fontSize };
    }),
  );
  return fits.reduce((best, fit) => (fit.fontSize > best.fontSize ? fit : best));
}

/** The leaderboard's text size, and how many rows then make a page. */
export function fitRanking({ width, height }: Size): { fontSize: number; pageRows: number; narrow: boolean } {
  const { heading, row } = RANKING;
  // A top ten where there is height for it, and fewer rows rather than smaller text where there is not.
  const fewestRows = Math.min(10, Math.max(4, Math.floor(height / 70)));
  const fontSize = Math.min(width / RANKING.width, height / (heading + fewestRows * row));
  const pageRows = Math.max(fewestRows, Math.floor((height / (fontSize || 1) - heading) / row));
  return { fontSize, pageRows, narrow: width < RANKING.roomyWidth * fontSize };
}
