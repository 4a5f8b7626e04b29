import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { TableEvent } from "../../../game/events.ts";
import type { HouseRules } from "../../../game/house-rules.ts";
import type { TableView } from "../../../protocol/view.ts";
import type { TableClient } from "../../live/table-client.ts";
import { storedSignal } from "../../storage.ts";
import { type Lesson, nextNotice, readingMs, type Told } from "./next-notice.ts";
import "./NoticeLine.css";

const learned = storedSignal<Lesson[]>("peril-lessons", []);
const toldByTable = new WeakMap<TableClient, Signal<Told>>();

const hidden = signal(document.hidden);
document.addEventListener("visibilitychange", () => {
  hidden.value = document.hidden;
});

interface Props {
  table: TableClient;
  events: TableEvent[];
  view: TableView;
  firstRules: HouseRules;
  youId: string | null;
}

/** Shows each notice in turn. One counts as told only once it has been in view for long enough to read. */
export function NoticeLine({ table, events, view, firstRules, youId }: Props): JSX.Element | null {
  const told = toldByTable.get(table) ?? signal<Told>({ ids: [], rules: firstRules });
  toldByTable.set(table, told);
  const reader = { youId, told: told.value, learned: learned.value, now: table.now() };
  const notice = nextNotice(events, view.players, reader);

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
