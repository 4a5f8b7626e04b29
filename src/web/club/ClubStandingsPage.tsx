import type { JSX } from "preact";
import type { ClubView } from "../../protocol/schemas/clubs.ts";
import { get } from "../api.ts";
import { clubApi } from "./addresses.ts";
import { ClubNotice } from "./ClubNotice.tsx";
import { StandingsSheet } from "./StandingsSheet.tsx";
import { isGone, usePolled } from "./use-polled.ts";

/** Only the club's name is wanted from it, and that seldom changes. */
const REFRESH_SECONDS = 300;

/** For a frame on another site. `?season=` is a season's number or `all`. */
export function ClubStandingsPage({ code }: { code: string }): JSX.Element {
  const { data: club, error } = usePolled(
    () => get<ClubView>(clubApi(code)),
    [code],
    () => REFRESH_SECONDS,
  );
  if (!club || isGone(error)) return <ClubNotice error={error} />;
  return <StandingsSheet club={club} season={new URLSearchParams(location.search).get("season")} />;
}
