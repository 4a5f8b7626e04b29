import type { JSX } from "preact";

export function ClubPage({ code }: { code: string }): JSX.Element {
  return <main data-club={code} />;
}
