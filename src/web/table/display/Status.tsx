import type { JSX } from "preact";
import { captionOf, STATUS_TITLES } from "../../../protocol/captions.ts";
import { StatusArt } from "../../art/StatusArt.tsx";
import type { Scene } from "../scene.ts";
import { shortLabels } from "./Name.tsx";
import { TableDie } from "./TableDie.tsx";
import "./Status.css";

export function Status({ scene }: { scene: Scene }): JSX.Element {
  const { view } = scene;
  const { kind } = view.status;
  return (
    <section class="status" aria-label="Status" data-kind={kind} data-locked={view.locked || undefined}>
      <div class="status-layout">
        <div class="status-art" key={kind}>
          <StatusArt kind={kind} />
        </div>
        <div class="status-words">
          {view.locked && <strong class="status-lock">GAME LOCKED</strong>}
          <h2>{STATUS_TITLES[kind]}</h2>
          <p>{captionOf(view, shortLabels(view.players))}</p>
        </div>
        <TableDie scene={scene} />
      </div>
    </section>
  );
}
