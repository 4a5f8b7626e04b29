import type { JSX } from "preact";
import { holderOf } from "../../../game/round.ts";
import { numberBoardText } from "../../../messages/en/table-display.ts";
import { giftBoardText as text } from "../../../messages/en/vendetta-display.ts";
import type { TableView } from "../../../protocol/view.ts";
import { SeatMark } from "../../art/SeatMark.tsx";
import { shortLabels } from "../display/Name.tsx";
import { Stakes } from "../display/Stakes.tsx";
import { type Gift, giftsOn, isDuelOn, rollOn, seatNumberOf } from "./gifts.ts";
import { Icon } from "./Icon.tsx";
import "./GiftBoard.css";

interface Props {
  view: TableView;
  youId?: string | null;
  giftDue?: boolean;
}

/** The number board where nobody picks: each number says who gave it to whom. */
export function GiftBoard({ view, youId, giftDue }: Props): JSX.Element {
  const die = view.die ?? 0;
  const roll = rollOn(view);
  const perilId = roll?.perilId ?? view.perilId;
  const gifts = giftsOn(view);
  const count = view.picksEach ?? 0;
  return (
    <fieldset class="board gift-board" data-die={die} data-set={view.phase === "rolling" || !!roll || undefined}>
      <legend class="sr-only">{text.legend()}</legend>
      <Stakes view={view} youId={youId} perilId={perilId}>
        {giftDue ? (
          <span class="stakes-due">{text.yourTurn({ count })}</span>
        ) : (
          <span>{text.giftsEach({ count })}</span>
        )}
      </Stakes>
      <div class="board-numbers">
        {Array.from({ length: die }, (_, index) => index + 1).map((number) => (
          <Tile
            key={number}
            view={view}
            number={number}
            perilId={perilId}
            gift={gifts.find(({ numbers }) => numbers.includes(number))}
          />
        ))}
      </div>
      <Key view={view} />
    </fieldset>
  );
}

interface TileProps {
  view: TableView;
  number: number;
  perilId: string | null;
  gift: Gift | undefined;
}

function Tile({ view, number, perilId, gift }: TileProps): JSX.Element {
  const holder = holderOf(view.players, number);
  const seat = seatNumberOf(view, holder?.id ?? null);
  const giverSeat = seatNumberOf(view, gift?.giverId ?? null);
  return (
    <span
      class={holder ? `number seat-${seat}` : "number"}
      role="img"
      aria-label={tileLabel(view, number, gift)}
      data-number={number}
      data-held={holder && (holder.id === perilId ? "peril" : "shield")}
      data-haunted={gift?.giverId === null || undefined}
      data-rolled={rollOn(view)?.value === number || undefined}
    >
      {holder && (
        <span class="number-route">
          {gift && (
            <>
              <span class={gift.giverId ? `seat-${giverSeat}` : undefined}>
                {gift.giverId ? <SeatMark seat={giverSeat} /> : <Icon name="ghost" />}
              </span>
              <Icon name="arrow" />
            </>
          )}
          <SeatMark seat={seat} />
        </span>
      )}
      {number}
    </span>
  );
}

function tileLabel({ players }: TableView, number: number, gift: Gift | undefined): string {
  const nameOf = (id: string): string => shortLabels(players).get(id) ?? "";
  const holder = holderOf(players, number);
  if (!holder) return numberBoardText.free({ number });
  const held = { number, name: nameOf(holder.id) };
  if (!gift) return numberBoardText.held(held);
  return gift.giverId ? text.given({ ...held, giver: nameOf(gift.giverId) }) : text.haunted(held);
}

/** What the cards' percentages are, since a small card has no room to say. It keeps its line, so that nothing jumps. */
function Key({ view }: Props): JSX.Element {
  const risks = view.players.some(({ risk }) => typeof risk === "number");
  return (
    <p class="gift-key">
      {isDuelOn(view) && <b>{text.duel()}</b>}
      {risks &&
        (["rival", "roller"] as const).map((role) => (
          <span key={role}>
            <Icon name={role} /> {text.riskKey({ role })}
          </span>
        ))}
    </p>
  );
}
