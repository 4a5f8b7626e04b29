import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { freeNumbers, holderOf } from "../../../game/round.ts";
import { numberBoardText as text } from "../../../messages/en/table-display.ts";
import type { TableView } from "../../../protocol/view.ts";
import { SeatMark } from "../../art/SeatMark.tsx";
import { vendettaDisplay } from "../vendetta/lazy.ts";
import { shortLabels } from "./Name.tsx";
import { Stakes } from "./Stakes.tsx";
import "./NumberBoard.css";

/** Numbers that the viewer has chosen and not yet confirmed. */
export interface Choice {
  numbers: number[];
  /** False while they choose ahead of their turn. */
  due: boolean;
  /** True while the choice is on its way to the server, and cannot be changed. */
  locked?: boolean;
  toggle(number: number): void;
}

interface Props {
  view: TableView;
  youId?: string | null;
  choice?: Choice | null;
  /** In Vendetta there is no choice to hold, only whether it is the viewer's turn. */
  giftDue?: boolean;
}

export function NumberBoard(props: Props): JSX.Element {
  const Board = vendettaDisplay(props.view)?.GiftBoard ?? PickBoard;
  return <Board {...props} />;
}

function PickBoard({ view, youId, choice }: Props): JSX.Element {
  const { players, phase, lastRoll } = view;
  const die = view.die ?? 0;
  const count = view.picksEach ?? 0;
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
      <legend class="sr-only">{text.legend()}</legend>
      <Stakes view={view} youId={youId} perilId={perilId}>
        {choice?.due ? (
          <span class="stakes-due">{text.yourTurn({ count })}</span>
        ) : (
          <span>{text.picksEach({ count })}</span>
        )}
      </Stakes>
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
              aria-label={holder ? text.held({ number, name: labels.get(holder.id) ?? "" }) : text.free({ number })}
              aria-pressed={open ? choice.numbers.includes(number) : undefined}
              disabled={!open || choice.locked}
              tabIndex={number === tabStop ? 0 : -1}
              data-held={holder && (holder.id === perilId ? "peril" : "shield")}
              data-rolled={roll?.value === number || undefined}
              onClick={() => choice?.toggle(number)}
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
