import type { JSX } from "preact";
import { Seats } from "../table/display/Seats.tsx";
import type { Scene } from "../table/scene.ts";
import { fitCards } from "./fit.ts";
import { useSize } from "./use-size.ts";
import "./Scoreboard.css";

export function Scoreboard({ scene }: { scene: Scene }): JSX.Element {
  const [box, size] = useSize();
  const count = scene.view.players.length;
  const { shape, columns, rows, fontSize } = fitCards(count, size);
  return (
    <div
      class="wall-scoreboard"
      ref={box}
      data-shape={shape}
      style={{ fontSize: `${fontSize}px`, "--across": columns, "--down": rows }}
    >
      <Seats scene={scene} />
      {count === 0 && <p class="wall-empty panel">Every seat is free.</p>}
    </div>
  );
}
