import { computed, effect } from "@preact/signals";
import { isPlaying } from "../../../game/table.ts";
import { isOver } from "../../../nights/night.ts";
import type { NightView } from "../../../protocol/schemas/nights.ts";
import type { PlayerView, TableView } from "../../../protocol/view.ts";
import { keepAwake } from "../../board/keep-awake.ts";
import type { TableClient } from "../../live/table-client.ts";
import { nightPath } from "../../routes.ts";
import { nightHere, nightParts } from "../../table/night.ts";
import { followNight } from "../follow-night.ts";
import { remember } from "../seat-memory.ts";
import { takeSeats } from "../take-seat.ts";
import { NightActions, NightLink, NightLobby, NightResult } from "./parts.tsx";

/** Enough for a final of any size, which is what people look for. */
const TOP = 10;
/** Time to see the last roll, and to hear of a new deal. */
const LINGER_MS = 5000;
/** Whoever opens the table so long after the night has come for the table. */
const FORGET_MS = 10 * 60_000;

/** Gives a table's page its night's parts, and moves the page on with the night. Returns a function that stops it. */
export function joinNight(code: string, table: TableClient, tableCode: string): () => void {
  const night = followNight(code, TOP);
  const released = computed(
    () => table.connectionState.value === "not_found" || (!!table.view.value && !table.view.value.reservedBy),
  );
  const forgotten = computed(() => !!night.missing.value || (released.value && isLongOver(night.view.value)));
  const props = { code, night, table, released };

  function leave(): void {
    nightHere.value = "";
    location.replace(new URL(nightPath(code), document.baseURI));
  }

  nightHere.value = code;
  nightParts.value = {
    link: <NightLink {...props} />,
    lobby: <NightLobby {...props} />,
    result: <NightResult {...props} />,
    actionsFor(view, you) {
      const inPlay = you && isPlaying(view) && hasMoves(view, you);
      return inPlay && !view.absent.includes(you.id) ? null : <NightActions {...props} view={view} you={you} />;
    },
  };

  const stops = [
    takeSeats(night, tableCode),
    keepAwake(),
    // The night knows only who was dealt here, and must not call someone back to a game that they are out of.
    effect(() => {
      const view = table.view.value;
      const you = view?.players.find(({ id }) => id === table.youId.value);
      if (view && you && isPlaying(view) && !hasMoves(view, you)) remember("out", view);
    }),
    effect(() => {
      if (forgotten.value) nightHere.value = "";
      else if (released.value) {
        const timer = setTimeout(leave, LINGER_MS);
        return () => clearTimeout(timer);
      }
    }),
    night.close,
  ];
  return () => {
    for (const stop of stops) stop();
    nightParts.value = undefined;
  };
}

/** In Vendetta, those who are out still vote. */
function hasMoves({ rules }: TableView, { out, gone }: PlayerView): boolean {
  return !out || (rules.mode === "vendetta" && !gone);
}

function isLongOver(night: NightView | null): boolean {
  return !!night && isOver(night) && night.now - (night.endedAt ?? 0) > FORGET_MS;
}
