import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameList } from "./GameList.tsx";
import "./PastGames.css";

interface Props {
  code: string;
  /** The list is fetched again whenever this changes. */
  lastGame: { number: number } | number | null;
}

export function PastGames({ code, lastGame }: Props): JSX.Element {
  const [{ List, failed }, setLoaded] = useState<{ List?: typeof GameList; failed?: true }>({});
  function load(): void {
    import("./GameList.tsx").then(
      ({ GameList }) => setLoaded({ List: GameList }),
      () => setLoaded({ failed: true }),
    );
  }
  return (
    <details class="past-games panel" onToggle={load}>
      <summary>Past games</summary>
      {List && <List key={typeof lastGame === "number" ? lastGame : lastGame?.number} code={code} />}
      {failed && <p role="alert">The list did not load. Reload the page.</p>}
    </details>
  );
}
