import { riskOf } from "../../game/round.ts";
import { captions, perilLines, terms } from "../../messages/en/captions.ts";
import type { TableView } from "../view.ts";
import { labelsOf } from "./labels.ts";

type NameOf = (id: string | null | undefined) => string;

/** "8 minutes", "1 minute", "90 seconds". */
export function durationText(seconds: number): string {
  return seconds % 60 === 0 ? terms.minutes({ count: seconds / 60 }) : terms.seconds({ count: seconds });
}

/** A living player's chance is never shown as none, nor an uncertain one as sure. */
export function percentText(chance: number): string {
  if (chance > 0 && chance < 0.005) return terms.underOnePercent();
  if (chance >= 0.995 && chance < 1) return terms.overNinetyNinePercent();
  return terms.percent({ percent: Math.round(chance * 100) });
}

/** Before a roll, the peril player's chance of losing a life. Null at other times, or if the odds are hidden. */
export function riskIn({ phase, oddsHidden, players, picksEach, die }: TableView): number | null {
  if (oddsHidden || (phase !== "picking" && phase !== "rolling") || picksEach === null || die === null) return null;
  return riskOf(players.filter(({ lives }) => lives > 0).length, picksEach, die);
}

/** The status display's caption. After a roll it gives the roll and all that followed from it. */
export function captionOf(view: TableView, labels = labelsOf(view.players)): string {
  const nameOf: NameOf = (id) => labels.get(id ?? "") ?? terms.someone();
  const { status, lastRoll, lastGame } = view;
  if (status.kind === "title") return titleCaption(view, nameOf);
  if (status.kind === "peril_selected") return captions.perilSelected({ name: nameOf(view.perilId) });
  if (status.kind === "victory" && lastGame?.byDefault) {
    return lastGame.winnerId ? captions.victoryByDefault({ name: nameOf(lastGame.winnerId) }) : captions.noWinner();
  }
  if (!lastRoll) return "";

  const { perilId, value, die, outcome, picks } = lastRoll;
  const roll = { roller: nameOf(perilId), value, die, outcome };
  if (status.kind === "victory") return captions.victory({ ...roll, winner: nameOf(lastGame?.winnerId) });
  if (status.kind === "elimination") return captions.elimination({ ...roll, heir: nameOf(view.perilId) });
  if (status.kind !== "plot_twist") return captions.lifeLost(roll);
  return captions.plot_twist({ ...roll, holder: nameOf(Object.keys(picks).find((id) => picks[id]?.includes(value))) });
}

/** A player's peril status, for their HUD or floater. With no player it is a watcher's. */
export function perilLine(view: TableView, playerId: string | null, labels = labelsOf(view.players)): string {
  const named = (id: string | null): { name: string } => ({ name: labels.get(id ?? "") ?? terms.someone() });
  const player = view.players.find(({ id }) => id === playerId);
  if (view.phase === "lobby") {
    if (!player) return perilLines.watchingLobby();
    if (player.ready) return perilLines.ready();
    return player.id === view.starterId ? perilLines.starter() : perilLines.notReady();
  }
  if (view.phase === "finished") {
    const winnerId = view.lastGame?.winnerId;
    if (!winnerId) return perilLines.noWinner();
    return winnerId === playerId ? perilLines.youWin() : perilLines.otherWins(named(winnerId));
  }
  return view.perilId === playerId ? perilLines.youInPeril() : perilLines.otherInPeril(named(view.perilId));
}

function titleCaption({ phase, perilId, die, round, lastGame, players }: TableView, nameOf: NameOf): string {
  if (phase === "rolling") return captions.rolling({ name: nameOf(perilId), die: die ?? 0 });
  if (phase !== "lobby") return captions.picking({ round, name: nameOf(perilId) });
  if (!lastGame?.winnerName) return captions.lobby();
  const { winnerId, winnerName } = lastGame;
  return captions.lastWinner({ name: players.some(({ id }) => id === winnerId) ? nameOf(winnerId) : winnerName });
}
