import type { JSX } from "preact";

export function NightBoardPage({ code }: { code: string }): JSX.Element {
  return <main data-night={code} />;
}
