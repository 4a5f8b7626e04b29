import { MIN_PLAYERS } from "../../game/house-rules.ts";
import { nextText, nightText, stageText } from "../../messages/en/night.ts";
import type { NightView } from "../../protocol/schemas/nights.ts";
import { clubLabel } from "../../protocol/text/club-name.ts";
import { playerLabel } from "../../protocol/text/labels.ts";
import { isolated } from "../../protocol/text/table-name.ts";
import { minutesAndSeconds } from "../table/countdown.ts";

const HOUR = 3600;
const DAY = 24 * HOUR;

export type NightTable = NightView["tables"][number];

export function tablesPlaying({ tables }: NightView): NightTable[] {
  return tables.filter(({ result }) => !result);
}

/** "Heat 2 of 3". */
export function stageOf(night: NightView): string {
  return stageText[night.phase === "heat" && night.upNext ? "afterHeat" : night.phase](night);
}

export function titleOf(night: NightView): string {
  return nightText.documentTitle({ stage: stageOf(night), club: isolated(clubLabel(night.club.name)) });
}

/** In the reader's time zone. */
export function whenOf({ startsAt, weekly }: NightView): string | undefined {
  if (startsAt !== null) return nightText[weekly ? "whenWeekly" : "when"]({ at: new Date(startsAt) });
}

/** What the night is waiting for. `seconds` are those left until `dealAt`, and a `countdown` follows its `text`. */
export function nextOf(night: NightView, seconds: number): { text: string; countdown?: string } {
  if (night.phase === "finished")
    return { text: nextText.champion({ name: isolated(playerLabel(night.championName ?? "")) }) };
  if (night.phase === "cancelled") {
    return { text: night.cancelledFor === "too_few" ? nextText.cancelledForTooFew() : nextText.cancelledByHost() };
  }
  if (!night.upNext) return { text: playText(night) };
  if (night.paused) return { text: nextText.paused() };
  const unplanned = night.phase === "open" && night.startsAt === null;
  if (night.dealAt === null && unplanned) return { text: nextText.awaitingHost() };
  if (seconds > 0) return { text: countdownLabel(night), countdown: countdownText(seconds) };
  return { text: night.entrants < MIN_PLAYERS ? nextText.tooFew() : nextText.dealing() };
}

function playText(night: NightView): string {
  const count = tablesPlaying(night).length;
  if (count === 0) return nextText.dealing();
  if (night.phase === "final") return nextText.finalPlaying();
  return night.paused ? nextText.pausing({ count }) : nextText.playing({ count });
}

function countdownLabel({ phase, upNext, heat }: NightView): string {
  if (phase === "open") return nextText.startIn();
  if (phase === "final") return nextText.replayIn();
  return upNext === "final" ? nextText.finalIn() : nextText.heatIn({ heat: heat + 1 });
}

/** "9:05", "1:09:05", "2 days 1 hour". */
function countdownText(seconds: number): string {
  const hours = Math.floor((seconds % DAY) / HOUR);
  if (seconds >= DAY) return nextText.days({ days: Math.floor(seconds / DAY), hours });
  const rest = minutesAndSeconds(seconds % HOUR);
  return hours > 0 ? `${hours}:${rest.padStart(5, "0")}` : rest;
}
