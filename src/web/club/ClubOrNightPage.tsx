import type { JSX } from "preact";
import type { ClubOrNightPage } from "../routes.ts";

/** Listed here and not in main.tsx, whose every byte a table's page must load. */
const PAGES: Record<ClubOrNightPage, () => Promise<(props: { code: string }) => JSX.Element | null>> = {
  club: async () => (await import("./ClubPage.tsx")).ClubPage,
  "club-standings": async () => (await import("./ClubStandingsPage.tsx")).ClubStandingsPage,
  "club-board": async () => (await import("./ClubBoardPage.tsx")).ClubBoardPage,
  night: async () => (await import("../night/NightPage.tsx")).NightPage,
  "night-board": async () => (await import("../night/NightBoardPage.tsx")).NightBoardPage,
};

export async function loadPage(page: ClubOrNightPage, code: string): Promise<JSX.Element> {
  const Page = await PAGES[page]();
  return <Page code={code} />;
}
