import { isQueued, seatOf } from "../../game/seats.ts";
import { inLanguage } from "../../messages/current-language.ts";
import { nightNews } from "../../messages/en/inworld-nights.ts";
import { isOver } from "../../nights/night.ts";
import type { NightStanding, NightView } from "../../protocol/schemas/nights.ts";
import { playerLabel } from "../../protocol/text/labels.ts";
import { type CallContext, viewerFor } from "../context.ts";
import { dialogAt } from "../dialogs/tickets.ts";
import { readerLanguage, tableLanguage, tellReader } from "../languages.ts";
import type { SeatedAvatar } from "../seated-avatars.ts";
import { digestOf } from "../wire/cursor.ts";
import { fitted } from "../wire/fit.ts";
import { say, tell } from "../wire/orders.ts";
import { type ClubState, dealtTo, roomTable } from "./club-state.ts";
import { pointsText, stageText, whereIs } from "./night-text.ts";

/** More than a night has entrants. */
const ALL_TOLD = 999;
const NAME_BYTES = 60;

/**
 * Tells the night's avatars of each deal, each break and the end. Private chat reaches a whole region, so one table
 * speaks to each: the one that they were dealt to, or else the club's first. The club's tables may be in different
 * regions, so after a deal a table also directs those whom it has lately seen.
 */
export async function tellNightNews(context: CallContext): Promise<void> {
  const { club, store, table, call, cursor, reply } = context;
  const night = club?.shownNight;
  if (!club || !night || night.phase === "open") return;
  const stage = stageOf(night);
  const digest = digestOf([night.code, stage, ...night.tables.map(({ code, game }) => code + game)].join());
  if (cursor.news !== digest) {
    if (stage === "over" && !reply.add(say(inLanguage(tableLanguage(table), () => endingText(night))))) return;
    Object.assign(cursor, { news: digest, newsTold: 0 });
  }
  if (cursor.newsTold === ALL_TOLD) return;

  // Not by place, which may change between two calls.
  const avatars = night.standings.filter(({ avatar }) => avatar).sort((a, b) => (a.playerId < b.playerId ? -1 : 1));
  const ids = avatars.map(({ playerId }) => playerId);
  const details = await store.avatars.detailsOf(table.state, ids);
  for (const row of avatars.slice(cursor.newsTold)) {
    const { key, language = null } = details.get(row.playerId) ?? {};
    const theirs = tellerOf(club, night, row.playerId) === table.state.code;
    const near = stage === "deal" && key && (call.sitting.has(key) || table.presence.isFollowing(row.playerId));
    const text =
      (theirs || near) && inLanguage(readerLanguage(table, { language }), () => newsFor(club, night, row, theirs));
    if (key && text && !reply.add(tell(key, text))) return;
    cursor.newsTold++;
  }
  cursor.newsTold = ALL_TOLD;
}

/** Once, and again if they return to the region. */
export function offerReturnToAbsent(context: CallContext, avatars: SeatedAvatar[]): void {
  const { table, reply } = context;
  const view = table.view();
  for (const avatar of avatars) {
    const { key, player, present } = avatar;
    if (!view.absent.includes(player.id)) continue;
    const occasion = `${player.id}:timed out:${view.game}:${present}`;
    reply.once(occasion, () => reply.add(tellReader(table, avatar, nightNews.movedFor)));
    reply.once(`${occasion}:dialog`, () => {
      if (reply.screens.has(player.id)) return true;
      const dialog = dialogAt(viewerFor(context, { ...avatar, id: player.id }), key, ["night"]);
      return dialog === undefined || reply.addDialog(player.id, "night", dialog, "follow-up");
    });
  }
}

/** Whether the night has this player in a game at another table. */
export function playsElsewhere({ club, table }: CallContext, playerId: string): boolean {
  const code = club?.night && dealtTo(club.night, playerId);
  return code !== undefined && code !== table.state.code;
}

/** A game that started here would go on without them, and be lost. */
export async function unseatThosePlayingElsewhere(context: CallContext): Promise<void> {
  const { table } = context;
  const { phase, seats, queue, reservedBy, game } = table.state;
  if (!context.club?.night || reservedBy) return;
  for (const person of [...(phase === "lobby" ? seats : []), ...queue]) {
    const waits = seatOf(table.state, person.id) || isQueued(table.state, person.id);
    if (waits && playsElsewhere(context, person.id)) {
      await table.submit(person, { type: "leave", game, ...(phase === "lobby" && { round: 0 }) });
    }
  }
}

function stageOf(night: NightView): "deal" | "break" | "over" {
  if (isOver(night)) return "over";
  return night.tables.some(({ result }) => result === null) ? "deal" : "break";
}

function tellerOf(club: ClubState, { tables }: NightView, playerId: string): string | undefined {
  const dealt = roomTable(club, tables.find(({ playerIds }) => playerIds.includes(playerId))?.code);
  return (dealt?.online ? dealt : club.tables.find(({ online }) => online))?.code;
}

function newsFor(club: ClubState, night: NightView, row: NightStanding, fromTheirs: boolean): string | undefined {
  const { playerId, status } = row;
  const { phase, heat, heats, tables } = night;
  const stage = stageOf(night);
  if (status === "withdrawn" || status === "removed") return undefined;
  if (stage === "over") return night.championId === playerId ? nightNews.youAreChampion() : endingText(night);

  const code = dealtTo(night, playerId);
  if (code && !fromTheirs) return nightNews.notHere(whereIs(club, code));
  if (code && phase === "final") return nightNews.final(whereIs(club, code));
  if (code) return nightNews.heat({ heat, heats, ...whereIs(club, code) });
  if (status === "absent") return nightNews.absent();
  if (stage === "break") return `${pointsText(night, playerId)}\n${stageText(night, "")}`;
  if (phase === "heat") return night.sittingOut.includes(playerId) ? nightNews.sittingOut({ heat }) : undefined;
  const [final] = tables;
  return final?.inWorld ? nightNews.notInFinal(whereIs(club, final.code)) : nightNews.finalOnline();
}

function endingText({ championName, cancelledFor }: NightView): string {
  if (championName) return nightNews.champion({ name: fitted(playerLabel(championName), NAME_BYTES) });
  return cancelledFor === "too_few" ? nightNews.tooFew() : nightNews.cancelled();
}
