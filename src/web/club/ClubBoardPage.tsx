import type { JSX } from "preact";

export function ClubBoardPage({ code }: { code: string }): JSX.Element {
  return <main data-club={code} />;
}
