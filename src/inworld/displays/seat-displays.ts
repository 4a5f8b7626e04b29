import { MAX_PLAYERS } from "../../game/house-rules.ts";
import { seatDisplays } from "../../messages/en/inworld-displays.ts";
import { vendettaDisplays } from "../../messages/en/inworld-vendetta.ts";
import { textureOf } from "../../protocol/pictures.ts";
import type { PlayerView, TableView } from "../../protocol/view.ts";
import { heartsText, labelsWithin } from "../wire/fit.ts";
import { COLOURS, type Crop, face, hoverText, type Order, type Vector } from "../wire/orders.ts";
import { BLANK, cropOf, drawnPortrait, whole } from "./atlas.ts";
import type { DisplayState } from "./display-state.ts";
import { aimText, riskText, showsAsGhost } from "./vendetta-text.ts";

const PICTURE_FACE = 0;
const HEARTS_FACE = 1;
/** Hover text starts at a tile's centre. Blank lines lift it clear of the picture. */
const LIFT = "\n \n \n ";
export const SEATS = Array.from({ length: MAX_PLAYERS }, (_, seat) => seat);

/** Three for each seat, or three blanks where its tile is not linked. */
export function tileOrders(state: DisplayState): Order[] {
  const { view, shownOut, atlas, parts } = state;
  const labels = labelsWithin(view.players, 24);
  const targets = labelsWithin(view.players, 16);
  return SEATS.flatMap((seat) => {
    const link = parts.get(`seat${seat + 1}`);
    const player = view.players[seat];
    if (!link) return ["", "", ""];
    if (!player) {
      return [
        hoverText(link, COLOURS.grey, ""),
        ...[PICTURE_FACE, HEARTS_FACE].map((side) => face(link, side, BLANK, COLOURS.wood)),
      ];
    }
    const out = Boolean(shownOut & (1 << seat));
    const ghost = showsAsGhost(view, player);
    const faded = ghost ? COLOURS.ghost : COLOURS.grey;
    const colour = out ? faded : colourOf(view, player);
    const tint = out ? faded : COLOURS.white;
    const portrait = portraitOf(player, atlas);
    const hearts = atlas && cropOf(atlas, { kind: "hearts", lives: player.lives, most: view.rules.lives });
    const badge = ghost ? vendettaDisplays.ghost() : out ? seatDisplays.out() : badgeOf(view, player);
    const lines = [
      labels.get(player.id),
      `${heartsText(player.lives, view.rules.lives)} ${badge}`.trimEnd(),
      riskText(player),
      aimText(view, player, targets),
    ];
    return [
      hoverText(link, colour, lines.filter(Boolean).join("\n") + LIFT),
      face(link, PICTURE_FACE, portrait ?? BLANK, portrait ? tint : colour, isHighlighted(view, player) ? 0.1 : 0),
      face(link, HEARTS_FACE, hearts || BLANK, hearts ? tint : out ? COLOURS.grey : COLOURS.peril),
    ];
  });
}

function portraitOf(player: PlayerView, atlas: string | null): Crop | undefined {
  const texture = textureOf(player.picture);
  if (texture) return whole(texture);
  return atlas ? cropOf(atlas, drawnPortrait(player)) : undefined;
}

function isHighlighted(view: TableView, { id }: PlayerView): boolean {
  return id === (view.phase === "finished" ? view.lastGame?.winnerId : view.perilId);
}

export function colourOf(view: TableView, player: PlayerView): Vector {
  if (showsAsGhost(view, player)) return COLOURS.ghost;
  if (!isHighlighted(view, player)) return COLOURS.parchment;
  return view.phase === "finished" ? COLOURS.gold : COLOURS.peril;
}

export function badgeOf(view: TableView, player: PlayerView): string {
  if (view.phase === "lobby") return player.ready ? seatDisplays.ready() : "";
  if (!isHighlighted(view, player)) return "";
  return view.phase === "finished" ? seatDisplays.winner() : seatDisplays.inPeril();
}
