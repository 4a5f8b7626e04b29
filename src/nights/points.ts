import type { Entrant, GameResult, Night } from "./night.ts";

/** The score of 100 points. Halves of it divide evenly by every number up to 9, so each share is whole. */
const FULL_SCORE = 5040;
export const AVERAGE_SCORE = FULL_SCORE / 2;

export function pointsOf(score: number): number {
  return (100 * score) / FULL_SCORE;
}

/** Those who share a place share its score and the next ones'. In a game that was reset, all share first place. */
export function scoreFor(playerId: string, { placings }: GameResult): number {
  const place = placings.find((placing) => placing.playerId === playerId)?.place;
  if (place === undefined) return AVERAGE_SCORE;
  const sharing = placings.filter((placing) => placing.place === place).length;
  const meanPlace = place + (sharing - 1) / 2;
  return (FULL_SCORE * (placings.length - meanPlace)) / (placings.length - 1);
}

/** Someone who left before being dealt is not in the standings. */
export function isListed({ status, dealt }: Entrant): boolean {
  return status === "in" || dealt;
}

/** Best first. Those who are level share a place until the draw has been made. */
export function standingsOf({ entrants, draw }: Night): (Entrant & { place: number })[] {
  const drawn = new Map(draw?.map((id, index) => [id, index]));
  const compare = (a: Entrant, b: Entrant): number =>
    b.score - a.score || b.heatsWon - a.heatsWon || (drawn.get(a.id) ?? 0) - (drawn.get(b.id) ?? 0);
  const ranked = entrants.filter(isListed).sort(compare);
  return ranked.map((entrant) => ({
    ...entrant,
    place: ranked.findIndex((other) => compare(entrant, other) === 0) + 1,
  }));
}
