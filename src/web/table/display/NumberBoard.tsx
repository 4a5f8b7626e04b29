import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { freeNumbers, holderOf } from "../../../game/round.ts";
import { percentText, riskIn } from "../../../protocol/text/captions.ts";
import type { TableView } from "../../../protocol/view.ts";
import { SeatMark } from "../../art/SeatMark.tsx";
import { shortLabels } from "./Name.tsx";
import "./NumberBoard.css";

/** Numbers that the viewer has chosen and not yet confirmed. */
export interface Choice {
  numbers: number[];
  /** False while they choose ahead of their turn. */
  due: boolean;
  toggle(number: number): void;
}

export function NumberBoard({ view, choice }: { view: TableView; choice?: Choice | null }): JSX.Element {
  const { players, phase, lastRoll } = view;
  const die = view.die ?? 0;
  const roll = lastRoll?.round === view.round ? lastRoll : null;
  const perilId = roll?.perilId ?? view.perilId;
  const labels = shortLabels(players);
  const free = freeNumbers(players, die);
  // The board is one tab stop, and the arrow keys move within it.
  const [visited, setVisited] = useState(0);
  const tabStop = free.includes(visited) ? visited : free[0];

  return (
    <fieldset
      class="board"
      data-die={die}
      data-set={phase === "rolling" || !!roll || undefined}
      data-due={choice?.due || undefined}
    >
      <legend class="sr-only">Number board. Arrow keys move between free numbers.</legend>
      <Stakes view={view} perilId={perilId} due={!!choice?.due} />
      <div class="board-numbers">
        {Array.from({ length: die }, (_, index) => {
          const number = index + 1;
          const holder = holderOf(players, number);
          const seat = holder ? players.indexOf(holder) : -1;
          const open = !!choice && !holder;
          return (
            <button
              key={number}
              type="button"
              class={holder ? `number seat-${seat}` : "number"}
              aria-label={`Number ${number}${holder ? `, held by ${labels.get(holder.id)}` : ""}`}
              aria-pressed={open ? choice.numbers.includes(number) : undefined}
              disabled={!open}
              tabIndex={number === tabStop ? 0 : -1}
              data-held={holder && (holder.id === perilId ? "peril" : "shield")}
              data-rolled={roll?.value === number || undefined}
              // The second half of a double tap would undo the first.
              onClick={({ detail }) => detail < 2 && choice?.toggle(number)}
              onFocus={() => setVisited(number)}
              onKeyDown={moveFocus}
            >
              {number}
              {holder && <SeatMark seat={seat} />}
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}

function Stakes({ view, perilId, due }: { view: TableView; perilId: string | null; due: boolean }): JSX.Element {
  const die = view.die ?? 0;
  const shields = view.players.flatMap(({ id, picks }) => (id === perilId ? [] : picks)).length;
  if (view.phase === "picking" || perilId === null) {
    const numbers = view.picksEach === 1 ? "1 number" : `${view.picksEach} numbers`;
    return (
      <p class="stakes">
        <span>
          <span>Round {view.round}</span> · d{die}
        </span>
        {due ? <span class="stakes-due">Your turn: pick {numbers}</span> : <span>{numbers} each</span>}
      </p>
    );
  }
  const risk = riskIn(view);
  return (
    <p class="stakes">
      <span class="stakes-safe">
        {shields} {shields === 1 ? "saves" : "save"} {shortLabels(view.players).get(perilId)}
      </span>
      <span class="stakes-hurt">
        {die - shields} cost a life{risk !== null && ` (${percentText(risk)})`}
      </span>
    </p>
  );
}

function moveFocus(event: KeyboardEvent): void {
  const tile = event.currentTarget as HTMLButtonElement;
  const tiles = Array.from(tile.parentElement?.children ?? []) as HTMLButtonElement[];
  const columns = tiles.filter(({ offsetTop }) => offsetTop === tiles[0]?.offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  let index = tiles.indexOf(tile) + step;
  while (tiles[index]?.disabled) index += step;
  tiles[index]?.focus();
}
