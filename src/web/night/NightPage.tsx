import type { JSX } from "preact";

export function NightPage({ code }: { code: string }): JSX.Element {
  return <main data-night={code} />;
}
