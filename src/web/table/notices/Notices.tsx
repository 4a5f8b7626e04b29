import type { JSX } from "preact";
import type { TableEvent } from "../../../game/events.ts";
import { isHost } from "../../../game/seats.ts";
import type { TableView } from "../../../protocol/view.ts";
import { useFetch } from "../../hooks/use-fetch.ts";
import type { TableClient } from "../../live/table-client.ts";
import type { Scene } from "../scene.ts";

const EXPLAINED: TableEvent["type"][] = ["rolled", "haunted", "departed", "picks_replaced", "rules_set", "game_reset"];

/** Kept for each table, so that drawing the line somewhere else loses nothing. */
const firstViews = new WeakMap<TableClient, TableView>();

interface Props {
  table: TableClient;
  scene: Scene;
  /** Who is called "you". The board has nobody. */
  youId?: string | null;
}

/** One line that explains what has happened since the page opened, and one for a host while newcomers wait. Each loads when first needed. */
export function Notices({ table, scene: { view }, youId = null }: Props): JSX.Element {
  const first = firstViews.get(table) ?? view;
  firstViews.set(table, first);
  // The scene's view is held back while the die is in the air, and so is whatever came after it.
  const events = table.log.value
    .map(({ event }) => event)
    .filter((event) => event.seq > first.seq && event.seq <= view.seq)
    .filter((event) => "auto" in event || "duel" in event || EXPLAINED.includes(event.type));
  const { data } = useFetch(events.length > 0 ? () => import("./NoticeLine.tsx") : null, []);
  const current = table.view.value ?? view;
  const asked = isHost(current, youId) && current.queue.some(({ pending }) => pending);
  const { data: bar } = useFetch(asked ? () => import("../../host/NewcomerBar.tsx") : null, []);
  return (
    <div class="notices" role="status">
      {asked && bar && <bar.NewcomerBar table={table} view={current} />}
      {data && <data.NoticeLine table={table} events={events} view={view} first={first} youId={youId} />}
    </div>
  );
}
