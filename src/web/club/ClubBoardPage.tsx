import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ClubView } from "../../protocol/schemas/clubs.ts";
import type { NightSummary } from "../../protocol/schemas/nights.ts";
import { get } from "../api.ts";
import { keepAwake } from "../board/keep-awake.ts";
import { NightBoardPage } from "../night/NightBoardPage.tsx";
import { clubApi } from "./addresses.ts";
import { ClubNotice } from "./ClubNotice.tsx";
import { nightToShow } from "./night-to-show.ts";
import { StandingsSheet } from "./StandingsSheet.tsx";
import { isGone, usePolled } from "./use-polled.ts";

const REFRESH_SECONDS = 5;

/** One address for a venue's screen, all year: a night if there is one to show, and otherwise the standings. */
export function ClubBoardPage({ code }: { code: string }): JSX.Element {
  const { data, error } = usePolled(
    () => load(code),
    [code],
    () => REFRESH_SECONDS,
  );
  useEffect(keepAwake, []);
  if (!data || isGone(error)) return <ClubNotice error={error} />;
  return data.night ? <NightBoardPage key={data.night} code={data.night} /> : <StandingsSheet club={data.club} wall />;
}

async function load(code: string): Promise<{ club: ClubView; night: string | undefined }> {
  // In this order, a night that ends between the two requests is in both lists and not in neither.
  const club = await get<ClubView>(clubApi(code));
  const past = await get<{ nights: NightSummary[] }>(`${clubApi(code)}/nights`);
  return { club, night: nightToShow(club.nights, past.nights, club.now) };
}
