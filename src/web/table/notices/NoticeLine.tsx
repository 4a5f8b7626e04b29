import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { TableEvent } from "../../../game/events.ts";
import { isPlaying } from "../../../game/table.ts";
import { playerLabel } from "../../../protocol/text/labels.ts";
import type { TableView } from "../../../protocol/view.ts";
import { removedNames } from "../../live/removals.ts";
import type { TableClient } from "../../live/table-client.ts";
import { storedSignal } from "../../storage.ts";
import { shortLabels } from "../display/Name.tsx";
import { nightAt } from "../night.ts";
import { type Lesson, nextNotice, readingMs, type Told } from "./next-notice.ts";
import "./NoticeLine.css";

const learned = storedSignal<Lesson[]>("peril-lessons", []);
const memories = new WeakMap<TableClient, { told: Signal<Told>; labels: Map<string, string> }>();

const hidden = signal(document.hidden);
document.addEventListener("visibilitychange", () => {
  hidden.value = document.hidden;
});

interface Props {
  table: TableClient;
  events: TableEvent[];
  view: TableView;
  /** The view when the page opened. */
  first: TableView;
  youId: string | null;
}

/** Shows each notice in turn. One counts as told only once it has been in view for long enough to read. */
export function NoticeLine({ table, events, view, first, youId }: Props): JSX.Element | null {
  const { told, labels } = memories.get(table) ?? {
    told: signal<Told>({ ids: [], rules: first.rules }),
    labels: new Map(shortLabels(first.players)),
  };
  memories.set(table, { told, labels });
  for (const { playerId, name } of removedNames.value) labels.set(playerId, playerLabel(name));
  // A notice may have to wait until after its player has lost their seat.
  for (const [id, label] of shortLabels(view.players)) labels.set(id, label);
  const reader = { youId, told: told.value, learned: learned.value, now: table.now(), playing: isPlaying(view) };
  // A night sets the table's rules for each deal and puts them back afterwards, which is no news to anyone.
  const news = events.filter(({ type }) => type !== "rules_set" || !nightAt(view));
  const notice = nextNotice(news, labels, reader);

  useEffect(() => {
    if (!notice || hidden.value) return;
    const timer = setTimeout(() => {
      if (notice.lesson) learned.value = [...learned.value, notice.lesson];
      told.value = notice.told;
    }, readingMs(notice.text));
    return () => clearTimeout(timer);
  }, [notice?.told.ids.join(), hidden.value]);

  return notice ? (
    <p key={notice.text} class="notice" data-lesson={notice.lesson}>
      {notice.text}
    </p>
  ) : null;
}
