// What draw-textures.ts photographs: the page's own art, each piece in its cell.
import { type JSX, render } from "preact";
import { type Art, ATLAS_CELLS } from "../../src/inworld/displays/atlas.ts";
import { Die } from "../../src/web/art/Die.tsx";
import { Hearts } from "../../src/web/art/Hearts.tsx";
import { Portrait } from "../../src/web/art/Portrait.tsx";
import { StatusArt } from "../../src/web/art/StatusArt.tsx";
import "../../src/web/theme.css";
import "./atlas.css";

function Piece({ art }: { art: Art }): JSX.Element {
  switch (art.kind) {
    case "status":
      return <StatusArt kind={art.status} />;
    case "die":
      return <Die sides={art.sides} value={null} />;
    case "hearts":
      return <Hearts lives={art.lives} max={art.most} />;
    case "portrait":
      return <Portrait id={`${art.bot ? "bot" : "patron"}${art.variant}`} bot={art.bot} />;
  }
}

render(
  ATLAS_CELLS.map(({ art, x, y, width, height }) => (
    <div
      key={`${x},${y}`}
      class={`cell ${art.kind}`}
      style={{ translate: `${x}px ${y}px`, width: `${width}px`, height: `${height}px` }}
    >
      <Piece art={art} />
    </div>
  )),
  document.body,
);
