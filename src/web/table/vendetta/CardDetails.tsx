import type { JSX } from "preact";
import { isPlaying } from "../../../game/table.ts";
import { isGhost, mostVotedFor, votersFor } from "../../../game/vendetta.ts";
import { seatBadges, seatText } from "../../../messages/en/table-display.ts";
import { characterNames, cardText as text } from "../../../messages/en/vendetta-display.ts";
import { percentText } from "../../../protocol/text/captions.ts";
import type { PlayerView, TableView } from "../../../protocol/view.ts";
import { SeatMark } from "../../art/SeatMark.tsx";
import { tags } from "../../tags.tsx";
import type { CardProps } from "../display/card.ts";
import { Name, shortLabels } from "../display/Name.tsx";
import { giftsOn, seatNumberOf } from "./gifts.ts";
import { Icon } from "./Icon.tsx";
import "./CardDetails.css";

/** A player can hold 19, and a card has room for this many. */
const NUMBERS_SHOWN = 3;

interface Props {
  view: TableView;
  player: PlayerView;
}

export function CardDetails({ view, player, yours, badge }: CardProps): JSX.Element {
  const { character, risk } = player;
  const ghost = isGhost(player);
  const role = player.id === view.perilId ? "roller" : "rival";
  const badgeText = badge && (ghost ? text.ghost() : badge === "picking" ? text.giving() : seatBadges[badge]());
  return (
    <>
      {ghost && (
        <span class="seat-ghost">
          <Icon name="ghost" />
        </span>
      )}
      {typeof risk === "number" && isPlaying(view) && (
        <span
          key={risk}
          class="seat-odds seat-risk"
          data-none={risk === 0 || undefined}
          title={text.riskTitle({ role })}
        >
          <Icon name={role} />
          {text.risk({ ...tags, role, percent: percentText(risk) })}
        </span>
      )}
      <Held numbers={player.picks} haunted={player.hauntedWith} />
      {yours && <span class="seat-who">{seatText.you()}</span>}
      {character && (
        <span class="seat-who seat-character" title={text.bot({ character })}>
          <Icon name={character} />
          <span class="sr-only">{text.bot({ character })}</span>
        </span>
      )}
      {badgeText && <span class="seat-badge">{badgeText}</span>}
      <Aim view={view} player={player} />
      {isPlaying(view) && <Votes view={view} player={player} />}
    </>
  );
}

function Held({ numbers, haunted }: { numbers: number[]; haunted: number | null | undefined }): JSX.Element {
  const shown = numbers.length > NUMBERS_SHOWN ? numbers.slice(1 - NUMBERS_SHOWN) : numbers;
  return (
    <span class="seat-picks">
      {numbers.length > 0 && <span class="sr-only">{text.holds({ numbers })}</span>}
      {shown.map((number) => (
        <b key={number} aria-hidden="true" data-haunted={number === haunted || undefined}>
          {number}
        </b>
      ))}
      {shown !== numbers && <span aria-hidden="true">{text.more({ count: numbers.length - shown.length })}</span>}
    </span>
  );
}

/** Whom they gave to, or would haunt. Until then it says how a bot plays. */
function Aim({ view, player }: Props): JSX.Element {
  const gift = giftsOn(view).find(({ giverId }) => giverId === player.id);
  const seat = seatNumberOf(view, gift?.targetId ?? ((isPlaying(view) && player.vote) || null));
  const target = view.players[seat];
  if (!target) {
    return (
      <span class="seat-aim" aria-hidden="true">
        {player.character && <i>{characterNames[player.character]()}</i>}
      </span>
    );
  }
  const name = shortLabels(view.players).get(target.id) ?? "";
  return (
    <span
      class={`seat-aim seat-${seat}`}
      role="img"
      aria-label={gift ? text.gave({ numbers: gift.numbers, name }) : text.votesFor({ name })}
    >
      <span class="seat-aim-what">{gift ? text.gaveTo() : text.haunts()}</span>
      <Icon name="arrow" />
      <SeatMark seat={seat} />
      <Name person={target} among={view.players} />
    </span>
  );
}

function Votes({ view, player: { id } }: Props): JSX.Element | null {
  const count = votersFor(view.players, id).length;
  if (count === 0) return null;
  const leading = mostVotedFor({ seats: view.players }) === id;
  const label = leading ? text.mostVotes({ count }) : text.votes({ count });
  return (
    <span class="seat-votes" role="img" aria-label={label} title={label} data-leading={leading || undefined}>
      <Icon name="ghost" />
      {count}
    </span>
  );
}
