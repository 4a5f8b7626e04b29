import type { Reaction } from "../../../protocol/reactions.ts";
import { playerLabel } from "../../../protocol/text/labels.ts";
import { random } from "../../random.ts";
import { REACTION_ART } from "./art.ts";
import { reactionsMuted } from "./mute.ts";
import "./rise.css";

const RISE_MS = 2400;
const MOST_ON_SCREEN = 12;

/** Draws a reaction in `layer`, rising from its sender's card, or from the edge with their name if none is in view. */
export function rise(layer: HTMLElement, { reaction, playerId, name }: Reaction): void {
  if (reactionsMuted.peek() || document.hidden) return;
  const figure = document.createElement("div");
  figure.className = "rising-reaction";
  figure.dataset.reaction = reaction;
  figure.style.animationDuration = `${RISE_MS}ms`;
  figure.style.setProperty("--sway", String(random() * 2 - 1));
  figure.append(Object.assign(new Image(), { src: REACTION_ART[reaction], alt: "" }));

  const card = cardOf(playerId);
  if (card) {
    const origin = layer.getBoundingClientRect();
    figure.style.setProperty("--x", `${card.left + card.width / 2 - origin.left}px`);
    figure.style.setProperty("--y", `${card.top + card.height / 2 - origin.top}px`);
  } else {
    figure.style.setProperty("--y", `${30 + random() * 45}%`);
    figure.append(Object.assign(document.createElement("bdi"), { textContent: playerLabel(name), translate: false }));
  }

  const showing = layer.querySelectorAll(".rising-reaction");
  if (showing.length >= MOST_ON_SCREEN) showing[0]?.remove();
  layer.append(figure);
  // Not on `animationend`: with reduced motion there is no animation.
  setTimeout(() => figure.remove(), RISE_MS);
}

/** The last card in view, since a layer over the table, such as the results, comes later in the document. */
function cardOf(playerId: string): DOMRect | undefined {
  return [...document.querySelectorAll(`[data-player-id="${CSS.escape(playerId)}"]`)]
    .map((card) => card.getBoundingClientRect())
    .findLast(({ width, top, right, bottom, left }) => {
      return width > 1 && bottom > 0 && top < innerHeight && right > 0 && left < innerWidth;
    });
}
