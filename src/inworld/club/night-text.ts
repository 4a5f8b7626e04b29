import { terms } from "../../messages/en/captions.ts";
import { nightSigns, ownStanding, waits } from "../../messages/en/inworld-nights.ts";
import type { NightStanding, NightView } from "../../protocol/schemas/nights.ts";
import { tableNameText } from "../../protocol/text/table-name.ts";
import type { TableView } from "../../protocol/view.ts";
import { fitted } from "../wire/fit.ts";
import { type ClubState, dealtTo, roomTable } from "./club-state.ts";

const TABLE_NAME_BYTES = 40;
const NAME_BYTES = 28;

/** What a club's table shows of its night. */
export interface NightSign {
  letter: string;
  tableName: string;
  /** What is on, given what to call the champion. */
  text(champion: string): string;
  champion: { id: string; name: string } | undefined;
}

export function nightSignOf(club: ClubState | undefined, code: string): NightSign | undefined {
  const night = club?.shownNight;
  if (!club || !night) return undefined;
  const { letter, table: tableName } = whereIs(club, code);
  const { championId: id, championName: name } = night;
  return {
    letter,
    tableName,
    text: (champion) => stageText(night, code, champion),
    champion: id && name ? { id, name: fitted(name, NAME_BYTES) } : undefined,
  };
}

/** How a message names one of the club's in-world tables. */
export function whereIs(club: ClubState, code: string): { letter: string; table: string } {
  const table = roomTable(club, code);
  return { letter: table?.letter ?? code, table: fitted(table ? tableNameText(table.name) : code, TABLE_NAME_BYTES) };
}

/** What is on, as seen from one table. */
export function stageText(night: NightView, code: string, champion = ""): string {
  const { phase, heat, heats, upNext, dealAt, now } = night;
  if (phase === "finished") return nightSigns.champion({ name: champion });
  if (phase === "cancelled") return nightSigns.cancelled();
  if (upNext === null) {
    const here = night.tables.some((table) => table.code === code && table.result === null);
    if (phase === "final") return here ? nightSigns.final() : nightSigns.finalElsewhere();
    return here ? nightSigns.heat({ heat, heats }) : nightSigns.othersPlaying({ heat });
  }
  if (night.paused) return nightSigns.paused();
  if (dealAt === null) return phase === "open" ? nightSigns.open() : nightSigns.dealing();
  if (dealAt <= now) return phase === "open" ? nightSigns.startsSoon() : nightSigns.dealing();
  const time = waitText((dealAt - now) / 1000);
  if (phase === "open") return nightSigns.startsIn({ time });
  return upNext === "final" ? nightSigns.finalIn({ time }) : nightSigns.heatIn({ heat: heat + 1, time });
}

/** A table knows a moment before its night does that someone is absent. */
export function statusIn(night: NightView, view: TableView, playerId: string): NightStanding["status"] | undefined {
  const status = night.standings.find((row) => row.playerId === playerId)?.status;
  return status === "in" && view.absent.includes(playerId) ? "absent" : status;
}

/** One sentence on what the night holds for this player now. */
export function ownText(club: ClubState, night: NightView, view: TableView, playerId: string): string {
  const status = statusIn(night, view, playerId);
  if (!status) return night.takesEntries ? ownStanding.mayEnter() : ownStanding.closed();
  if (status !== "in") return ownStanding[status]();
  const code = dealtTo(night, playerId);
  if (code) return code === view.code ? ownStanding.playingHere() : ownStanding.playingAt(whereIs(club, code));
  if (night.upNext === null && night.sittingOut.includes(playerId)) return ownStanding.sittingOut();
  return night.phase === "open" ? ownStanding.entered() : ownStanding.waiting();
}

export function pointsText({ phase, standings }: NightView, playerId: string): string {
  const row = standings.find((each) => each.playerId === playerId);
  if (!row || phase === "open") return "";
  return ownStanding.points({ place: row.place, entrants: standings.length, points: Math.round(row.points) });
}

/** In coarse steps, since the displays are sent again whenever it changes. */
function waitText(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  if (seconds <= 90) return terms.seconds({ count: Math.ceil(seconds / 5) * 5 });
  if (minutes <= 90) return terms.minutes({ count: minutes });
  const hours = Math.round(minutes / 60);
  return hours < 48 ? waits.hours({ count: hours }) : waits.days({ count: Math.round(hours / 24) });
}
