import type { JSX } from "preact";
import type { LastGame } from "../../game/table.ts";
import type { TableView } from "../../protocol/view.ts";
import { Feuds } from "../table/ending/Feuds.tsx";
import { Places } from "../table/ending/Places.tsx";
import { useResults } from "../table/ending/use-results.ts";
import "./FinalPlaces.css";

/** The last game's places, from its end until the next one starts. */
export function FinalPlaces({ view, lastGame }: { view: TableView; lastGame: LastGame }): JSX.Element {
  const { finishers, feuds } = useResults(view, lastGame);
  return (
    <div class="wall-places">
      <Places finishers={finishers} />
      {/* Until the lobby opens, the status tells them. */}
      {view.phase === "lobby" && <Feuds lines={feuds} people={finishers} />}
    </div>
  );
}
