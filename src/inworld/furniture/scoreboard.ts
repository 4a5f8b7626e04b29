import { isPlaying } from "../../game/table.ts";
import { boardWords } from "../../messages/en/inworld-furniture.ts";
import { textureOf } from "../../protocol/pictures.ts";
import type { PlayerView } from "../../protocol/view.ts";
import { cropOf, drawnPortrait } from "../displays/atlas.ts";
import type { DisplayState } from "../displays/display-state.ts";
import { showsAsGhost } from "../displays/vendetta-text.ts";
import { letters, onColumns, onStrips, type Paint, type Painting, picture, TINTS, WHOLE } from "./faces.ts";
import { lettered } from "./font.ts";
import { boardNames } from "./names.ts";
import { PARTS } from "./parts.ts";
import type { Badge } from "./sheets.ts";

/** The page's, from art.css. */
export const SEAT_TINTS = [
  "f9c74f",
  "6cb8ff",
  "ff8080",
  "6fdc7a",
  "c3a2ff",
  "ff9a45",
  "5fe6e0",
  "ff94d6",
  "d8f25a",
  "ece6dc",
];

const NAME_WIDTH = 2 * PARTS.scoreboard.names.length;

const RISK_WIDTH = 4;

/** A row for each seat: portrait, mark and hearts, name, any risk, and a badge that says in words how the player stands. */
export function paintScoreboard(state: DisplayState): Painting[] {
  const { view } = state;
  const { players, rules } = view;
  // The room is kept between rolls, so that names do not grow and shrink.
  const showsRisks = isPlaying(view) && !view.oddsHidden && players.some(({ risk }) => risk !== undefined);
  const width = NAME_WIDTH - (showsRisks ? RISK_WIDTH : 0);
  const labels = boardNames(players, state.avatars, width);
  const badges = players.map((player) => badgeOf(state, player));
  const fades = players.map((player, seat) => {
    if (showsAsGhost(view, player)) return TINTS.ghost;
    return badges[seat] === "out" ? TINTS.grey : undefined;
  });
  const shade = (seat: number): string => fades[seat] ?? TINTS.none;
  const names = SEAT_TINTS.map((tint, seat) => {
    const player = players[seat];
    if (!player) return letters(lettered(boardWords.emptySeat()), NAME_WIDTH, TINTS.faint);
    return [
      ...letters(labels.get(player.id) ?? "", width, fades[seat] ?? tint),
      ...letters(
        riskFigure(player).padStart(RISK_WIDTH),
        NAME_WIDTH - width,
        player.id === view.perilId ? TINTS.peril : TINTS.muted,
      ),
    ];
  });
  const hearts = players.map(({ lives }, seat) =>
    picture({ kind: "lives", seat, lives: Math.min(lives, rules.lives), most: rules.lives }, shade(seat)),
  );
  const portraits = players.map((player, seat) => portraitOf(player, shade(seat)));
  const badgePictures = badges.map((badge) => badge && picture({ kind: "badge", badge }));
  return [
    ...onStrips("column", PARTS.scoreboard.badges, badgePictures),
    ...onStrips("column", PARTS.scoreboard.lives, hearts),
    ...onColumns(PARTS.scoreboard.names, names),
    ...onStrips("column", PARTS.scoreboard.portraits, portraits),
  ];
}

/** ".17" or "1.0". The lettering has no per cent sign, and a bare 17 would read as a number on the die. */
function riskFigure({ risk }: PlayerView): string {
  if (typeof risk !== "number") return "";
  return risk < 1 ? risk.toFixed(2).slice(1) : risk.toFixed(1);
}

function badgeOf({ view, outOfRegion }: DisplayState, { id, lives, ready }: PlayerView): Badge | undefined {
  if (view.phase === "lobby") {
    if (outOfRegion.has(id)) return "absent";
    if (view.reservedBy) return undefined;
    if (ready) return "ready";
    return id === view.starterId ? "starts" : "not_ready";
  }
  if (view.phase === "finished" && id === view.lastGame?.winnerId) return "winner";
  if (lives === 0) return "out";
  const awaited = view.waitingFor.includes(id);
  const away = outOfRegion.has(id) || view.absent.includes(id);
  if (id !== view.perilId) return away ? "absent" : awaited ? "picking" : undefined;
  if (away) return "peril_absent";
  if (!awaited) return "peril";
  return view.phase === "rolling" ? "peril_rolling" : "peril_picking";
}

export function portraitOf(player: PlayerView, tint: string): Paint {
  const key = textureOf(player.picture);
  if (key) return { texture: { key }, rectangle: WHOLE, tint };
  const { repeats, offsets } = cropOf("atlas", drawnPortrait(player));
  const [width, height] = repeats;
  const rectangle = { left: 0.5 + offsets[0] - width / 2, top: 0.5 - offsets[1] - height / 2, width, height };
  return { texture: "atlas", rectangle, tint };
}
