import type { JSX } from "preact";

export function ClubStandingsPage({ code }: { code: string }): JSX.Element {
  return <main data-club={code} />;
}
