import type { Gift } from "./gifts.ts";
import "./fly.css";

const FLIGHT_MS = 1100;
/** The shares of a flight at which a number reaches its target's card, and leaves it for the board. */
const REACHES_CARD = 0.5;
const LEAVES_CARD = 0.68;
const STEPS = 16;

interface Point {
  x: number;
  y: number;
}

interface Flight {
  /** The giver, or each ghost who voted for this. */
  fromIds: string[];
  /** The giver's, or -1 for the ghosts. */
  seat: number;
  delay: number;
}

/** Flies a gift's numbers from card to card in an arc over the felt, and from there to their places on the board. */
export function fly({ targetId, numbers }: Gift, { fromIds, seat, delay }: Flight): void {
  const target = cardOf(targetId);
  if (!target) return;
  const board = document.querySelector(".gift-board");
  const timing = { duration: FLIGHT_MS, delay, fill: "backwards" } as const;
  // No larger than this, or a round of gifts hides the cards from someone who has yet to choose one.
  const size = Number.parseFloat(getComputedStyle(target).fontSize) * 1.1;

  function launch(element: HTMLElement, className: string, keyframes: Keyframe[]): void {
    element.className = `${className} ${seat < 0 ? "flight-haunted" : `seat-${seat}`}`;
    element.setAttribute("aria-hidden", "true");
    element.style.fontSize = `${size}px`;
    document.body.append(element);
    const animation = element.animate(keyframes, timing);
    animation.onfinish = animation.oncancel = () => element.remove();
  }

  for (const giver of fromIds.flatMap((id) => cardOf(id) ?? [])) {
    const arc = arcBetween(centreOf(giver), centreOf(target), board && centreOf(board));
    for (const [step, point] of arc.entries()) {
      launch(document.createElement("span"), "flight-trail", trailAt(point, (step / STEPS) * REACHES_CARD));
    }
    for (const [index, number] of numbers.entries()) {
      const chip = Object.assign(document.createElement("b"), { textContent: number });
      const tile = board?.querySelector(`[data-number="${number}"]`);
      const aside = (index - (numbers.length - 1) / 2) * size * 1.6;
      const path = arc.map(({ x, y }) => ({ x: x + aside, y }));
      launch(chip, "flight", keyframesOf(path, tile ? centreOf(tile) : null));
    }
  }

  target.animate({ scale: [1, 1.1, 1] }, { duration: 300, delay: delay + FLIGHT_MS * REACHES_CARD });
  for (const number of numbers) {
    board?.querySelector(`[data-number="${number}"]`)?.animate({ opacity: [0.2, 0.2, 1], offset: [0, 0.9] }, timing);
  }
}

/** With no board on the page, a number fades on the card. */
function keyframesOf(path: Point[], tile: Point | null): Keyframe[] {
  const end = path.at(-1) ?? { x: 0, y: 0 };
  return [
    ...path.map((point, step) => ({ ...at(point), offset: (step / STEPS) * REACHES_CARD, opacity: Math.min(step, 1) })),
    { ...at(end), offset: LEAVES_CARD, opacity: 1, easing: "ease-in-out" },
    { ...at(tile ?? end), offset: 0.94, opacity: 1 },
    { ...at(tile ?? end), opacity: 0 },
  ];
}

/** A dot that lights up as the numbers pass, and so draws the line from giver to target. */
function trailAt(point: Point, passed: number): Keyframe[] {
  const offsets = [0, passed, passed + 0.02, LEAVES_CARD, 1];
  return [0, 0, 1, 1, 0].map((opacity, index) => ({ ...at(point), opacity, offset: offsets[index] }));
}

/** Bent towards the board, so that even a gift to a neighbour crosses the felt. */
function arcBetween(from: Point, to: Point, bend: Point | null): Point[] {
  const via = bend ?? { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const t = step / STEPS;
    const along = (axis: keyof Point): number =>
      (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * via[axis] + t ** 2 * to[axis];
    return { x: along("x"), y: along("y") };
  });
}

function cardOf(playerId: string): Element | null {
  return document.querySelector(`.seat[data-player-id="${CSS.escape(playerId)}"]`);
}

function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function at({ x, y }: Point): Keyframe {
  return { transform: `translate(${x}px, ${y}px)` };
}
