import type { JSX } from "preact";
import { statusTitles } from "../../../messages/en/captions.ts";
import { captionOf, percentText, riskIn } from "../../../protocol/text/captions.ts";
import { StatusArt } from "../../art/StatusArt.tsx";
import type { Scene } from "../scene.ts";
import { shortLabels } from "./Name.tsx";
import { TableDie } from "./TableDie.tsx";
import "./Status.css";

/** `tale` is the story of the game, for its victory. */
export function Status({ scene, summary = [] }: { scene: Scene; summary?: string[] }): JSX.Element {
  const { view } = scene;
  const { kind } = view.status;
  // Any other status is still telling of the roll before.
  const risk = kind === "title" || kind === "peril_selected" ? riskIn(view) : null;
  return (
    <section class="status" aria-label="Status" data-kind={kind} data-locked={view.locked || undefined}>
      <div class="status-layout">
        <div class="status-art" key={kind}>
          <StatusArt kind={kind} />
        </div>
        <div class="status-words">
          {view.locked && <strong class="status-lock">GAME LOCKED</strong>}
          <h2>{statusTitles[kind]()}</h2>
          <p>{captionOf(view, shortLabels(view.players))}</p>
          {risk !== null && <div class="status-note">{percentText(risk)} chance of losing a life</div>}
          {kind === "victory" && summary.length > 0 && <div class="status-note">{summary.join(" ")}</div>}
        </div>
        <TableDie scene={scene} />
      </div>
    </section>
  );
}
