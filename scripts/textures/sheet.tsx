// The `furniture` or the `dice` texture, whichever is the page's title: each picture in its cell.
import { type JSX, render } from "preact";
import { type Picture, SHEETS } from "../../src/inworld/furniture/sheets.ts";
import { statusTitles, terms } from "../../src/messages/en/captions.ts";
import { badgeLabels, boardTitles, buttonLabels } from "../../src/messages/en/inworld-furniture.ts";
import { Die } from "../../src/web/art/Die.tsx";
import { Hearts } from "../../src/web/art/Hearts.tsx";
import { SeatMark } from "../../src/web/art/SeatMark.tsx";
import { StatusArt } from "../../src/web/art/StatusArt.tsx";
import { Candles, Crest, Felt, Rule } from "./ornaments.tsx";
import "../../src/web/theme.css";
import "./boards.css";
import "./surfaces.css";

function Piece({ picture }: { picture: Picture }): JSX.Element {
  switch (picture.kind) {
    case "status":
      return (
        <div data-status={picture.status}>
          <StatusArt kind={picture.status === "locked" ? "title" : picture.status} />
          <h2>{headlineOf(picture.status)}</h2>
        </div>
      );
    case "panel":
      return (
        <div>
          <h2>{boardTitles[picture.board]()}</h2>
          <Rule />
          {picture.board === "leaderboard" && <h3>{boardTitles.record()}</h3>}
          <p>{boardTitles[`${picture.board}Hint`]()}</p>
        </div>
      );
    case "surface":
      return <div class={picture.surface}>{picture.surface === "felt" && <Felt />}</div>;
    case "button":
      return <div data-button={picture.button}>{buttonLabels[picture.button]()}</div>;
    case "badge":
      return <div data-badge={picture.badge}>{badgeLabels[picture.badge]()}</div>;
    case "lives":
      return (
        <div class={`seat-${picture.seat}`}>
          <SeatMark seat={picture.seat} />
          <Hearts lives={picture.lives} max={picture.most} />
        </div>
      );
    case "number":
      return typeof picture.holder === "number" ? (
        <div class={`held seat-${picture.holder}`}>
          <SeatMark seat={picture.holder} />
          {picture.number}
        </div>
      ) : (
        <div class={picture.holder}>{picture.number}</div>
      );
    case "die":
      return <Die sides={picture.sides} value={picture.value} />;
    case "ornament":
      return { crest: <Crest />, candles: <Candles />, nothing: <div /> }[picture.ornament];
  }
}

/** The crest above already has the game's name. */
function headlineOf(status: keyof typeof statusTitles | "locked"): string {
  if (status === "title") return boardTitles.motto();
  return status === "locked" ? terms.gameLocked() : statusTitles[status]();
}

render(
  SHEETS[document.title === "dice" ? "dice" : "furniture"].map(({ picture, x, y, width, height }) => (
    <div
      key={`${x},${y}`}
      class={`cell is-${picture.kind}`}
      style={{ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }}
    >
      <Piece picture={picture} />
    </div>
  )),
  document.body,
);
document.documentElement.dataset.sheet = document.title;
