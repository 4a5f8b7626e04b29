import type { HouseRules } from "../../game/house-rules.ts";
import { holderOf, riskOf } from "../../game/round.ts";
import type { Roll, StatusKind } from "../../game/table.ts";
import type { TableView } from "../view.ts";
import { labelsOf } from "./names.ts";

export const STATUS_TITLES: Record<StatusKind, string> = {
  title: "Peril Dice",
  peril_selected: "Peril Selected",
  plot_twist: "Plot Twist",
  direct_hit: "Direct Hit",
  no_shield: "No Shield",
  elimination: "Elimination",
  victory: "Victory",
};

export function livesText(lives: number): string {
  return lives === 1 ? "1 life" : `${lives} lives`;
}

/** "8 minutes", "1 minute", "90 seconds". */
export function durationText(seconds: number): string {
  const [count, unit] = seconds % 60 === 0 ? [seconds / 60, "minute"] : [seconds, "second"];
  return `${count} ${unit}${count === 1 ? "" : "s"}`;
}

/** A living player's chance is never shown as none, nor an uncertain one as sure. */
export function percentText(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance >= 0.995 && chance < 1 ? ">99%" : `${Math.round(chance * 100)}%`;
}

/** Before a roll, the peril player's chance of losing a life. Null at other times, or if the odds are hidden. */
export function riskIn({ phase, oddsHidden, players, picksEach, die }: TableView): number | null {
  if (oddsHidden || (phase !== "picking" && phase !== "rolling") || picksEach === null || die === null) return null;
  return riskOf(players.filter(({ lives }) => lives > 0).length, picksEach, die);
}

export function rulesText({ lives, pace, picking, turnSeconds, onTimeout }: HouseRules): string {
  const late = onTimeout === "autoplay" ? "the table plays for you" : "you are out";
  const clock = turnSeconds === 0 ? "no turn clock" : `${durationText(turnSeconds)} a turn, then ${late}`;
  return `${livesText(lives)}, ${pace} pace, ${picking === "turns" ? "picking in turn" : "all pick at once"}, ${clock}`;
}

/** The status display's caption: the whole story of the roll, whichever status it yields. */
export function captionOf(view: TableView, labels = labelsOf(view.players)): string {
  const name = (id: string | null): string => labels.get(id ?? "") ?? "Someone";
  const { status, lastRoll, lastGame } = view;
  if (status.kind === "title") return titleCaption(view, name);
  if (status.kind === "peril_selected") return `Fate has chosen. ${name(view.perilId)} is in peril.`;
  if (status.kind === "victory" && lastGame?.byDefault) {
    return lastGame.winnerId
      ? `${name(lastGame.winnerId)} wins by default: nobody else is left.`
      : "Nobody is left to win.";
  }
  if (!lastRoll) return "";
  const roller = name(lastRoll.perilId);
  const rolled = `${roller} rolled ${lastRoll.value} on the d${lastRoll.die}, ${whoseNumber(lastRoll, name)}`;
  if (status.kind === "victory") return `${rolled}, and is out. ${name(lastGame?.winnerId ?? null)} wins!`;
  if (status.kind === "elimination") return `${rolled}, and is out. The peril passes to ${name(view.perilId)}.`;
  return status.kind === "plot_twist" ? `${rolled}. The peril changes hands!` : `${rolled}, and loses a life.`;
}

/** A player's peril status, for their HUD or floater. With no player it is a watcher's. */
export function perilLine(view: TableView, playerId: string | null, labels = labelsOf(view.players)): string {
  const player = view.players.find(({ id }) => id === playerId);
  if (view.phase === "lobby") {
    if (!player) return "In the lobby";
    if (player.ready) return "Ready";
    return player.id === view.starterId ? "Starts the game" : "Not ready";
  }
  if (view.phase === "finished") {
    const winnerId = view.lastGame?.winnerId;
    if (!winnerId) return "Game over";
    return winnerId === playerId ? "YOU WIN!" : `${labels.get(winnerId)} wins`;
  }
  return view.perilId === playerId ? "YOU ARE IN PERIL!" : `${labels.get(view.perilId ?? "")} is in peril`;
}

function titleCaption(view: TableView, name: (id: string | null) => string): string {
  if (view.phase === "rolling") return `The numbers are in. ${name(view.perilId)} must roll the d${view.die}.`;
  if (view.phase !== "lobby") return `Round ${view.round}. ${name(view.perilId)} is in peril.`;
  if (!view.lastGame?.winnerName) return "The last one alive wins.";
  const { winnerId, winnerName } = view.lastGame;
  return `${view.players.some(({ id }) => id === winnerId) ? name(winnerId) : winnerName} won the last game.`;
}

function whoseNumber(roll: Roll, name: (id: string) => string): string {
  if (roll.outcome === "direct_hit") return "their own number";
  const holders = Object.entries(roll.picks).map(([id, picks]) => ({ id, picks }));
  const holder = holderOf(holders, roll.value);
  return holder ? `${name(holder.id)}'s number` : "which nobody held";
}
