import { riskOf } from "../../game/round.ts";
import { culpritOf } from "../../game/vendetta.ts";
import { captions, perilLines, terms } from "../../messages/en/captions.ts";
import type { TableView } from "../view.ts";
import { labelsOf, playerLabel } from "./labels.ts";
import { isolated } from "./table-name.ts";

type Named = (id: string | null | undefined) => { name: string; you: string };

/** "8 minutes", "1 minute", "90 seconds". */
export function durationText(seconds: number): string {
  return seconds % 60 === 0 ? terms.minutes({ count: seconds / 60 }) : terms.seconds({ count: seconds });
}

/** A living player's chance is never shown as none, nor an uncertain one as sure. */
export function percentText(chance: number): string {
  if (chance > 0 && chance < 0.005) return terms.underPercent({ share: 0.01 });
  if (chance >= 0.995 && chance < 1) return terms.overPercent({ share: 0.99 });
  return terms.percent({ share: chance });
}

/** Before a roll, the peril player's chance of losing a life. Null at other times, or if the odds are hidden. */
export function riskIn({ phase, oddsHidden, players, perilId, picksEach, die }: TableView): number | null {
  const shown = players.find(({ id }) => id === perilId)?.risk;
  if (shown !== undefined) return shown;
  if (oddsHidden || (phase !== "picking" && phase !== "rolling") || picksEach === null || die === null) return null;
  return riskOf(players.filter(({ lives }) => lives > 0).length, picksEach, die);
}

/** The status display's caption. After a roll it gives the roll and all that followed. `youId` is called "you". */
export function captionOf(view: TableView, labels = labelsOf(view.players), youId: string | null = null): string {
  const { status, lastRoll, lastGame } = view;
  const nameOf = (id: string | null | undefined): string => labels.get(id ?? "") ?? terms.someone();
  const named: Named = (id) => ({ name: nameOf(id), you: id && id === youId ? "name" : "" });
  if (status.kind === "title") return titleCaption(view, named);
  if (status.kind === "peril_selected") return captions.perilSelected(named(view.perilId));
  if (status.kind === "victory" && lastGame?.byDefault) {
    return lastGame.winnerId ? captions.victoryByDefault(named(lastGame.winnerId)) : captions.noWinner();
  }
  if (!lastRoll) return "";

  const { perilId: roller, value, die, picks } = lastRoll;
  const holder = Object.keys(picks).find((id) => picks[id]?.includes(value));
  const other = status.kind === "victory" ? lastGame?.winnerId : status.kind === "plot_twist" ? holder : view.perilId;
  const you = roller === youId ? "roller" : named(other).you;
  const culprit = culpritOf(lastRoll);
  const cause = causeOf(lastRoll, youId);
  const roll = { you, roller: nameOf(roller), value, die, cause, giver: nameOf(culprit), name: nameOf(other) };
  if (culprit !== undefined && status.kind === "plot_twist") return captions.giftFinds(roll);
  if (status.kind === "direct_hit" || status.kind === "no_shield") return captions.lifeLost(roll);
  return captions[status.kind](roll);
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

function causeOf(roll: NonNullable<TableView["lastRoll"]>, youId: string | null): string {
  const culprit = culpritOf(roll);
  if (culprit === null) return "ghosts";
  if (culprit !== undefined) return culprit === youId ? "your_gift" : "gift";
  if (roll.outcome !== "direct_hit") return "nobody";
  return roll.perilId === youId ? "your_own" : "their_own";
}

function titleCaption({ phase, perilId, die, round, lastGame, players }: TableView, named: Named): string {
  if (phase === "rolling") return captions.rolling({ ...named(perilId), die: die ?? 0 });
  if (phase !== "lobby") return captions.picking({ ...named(perilId), round });
  if (!lastGame?.winnerName) return captions.lobby();
  const winner = named(lastGame.winnerId);
  if (winner.you) return captions.youWonLast();
  const seated = players.some(({ id }) => id === lastGame.winnerId);
  return captions.lastWinner(seated ? winner : { name: isolated(playerLabel(lastGame.winnerName)) });
}
