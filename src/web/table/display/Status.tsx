import type { JSX } from "preact";
import { statusTitles, terms } from "../../../messages/en/captions.ts";
import { displayText } from "../../../messages/en/table-display.ts";
import { captionOf, percentText, riskIn } from "../../../protocol/text/captions.ts";
import { StatusArt } from "../../art/StatusArt.tsx";
import type { Scene } from "../scene.ts";
import { vendettaDisplay } from "../vendetta/lazy.ts";
import { shortLabels } from "./Name.tsx";
import { TableDie } from "./TableDie.tsx";
import "./Status.css";

interface Props {
  scene: Scene;
  /** The sentences about the whole game that a victory shows. */
  summary?: string[];
  /** Who is called "you". */
  youId?: string | null;
}

export function Status({ scene, summary = [], youId }: Props): JSX.Element {
  const { view } = scene;
  const noWinner = view.status.kind === "victory" && !view.lastGame?.winnerId;
  const kind = noWinner ? "elimination" : view.status.kind;
  // Any other status is still about the roll before.
  const risk = kind === "title" || kind === "peril_selected" ? riskIn(view) : null;
  const riskNote = vendettaDisplay(view)?.riskNoteIn(view) ?? displayText.risk;
  return (
    <section class="status" aria-label={displayText.status()} data-kind={kind} data-locked={view.locked || undefined}>
      <div class="status-layout">
        <div class="status-art" key={kind}>
          <StatusArt kind={kind} />
        </div>
        <div class="status-words">
          {view.locked && <strong class="status-lock">{terms.gameLocked()}</strong>}
          <h2>{statusTitles[noWinner ? "no_winner" : kind]()}</h2>
          <p>{captionOf(view, shortLabels(view.players), youId)}</p>
          {risk !== null && <div class="status-note">{riskNote({ percent: percentText(risk) })}</div>}
          {view.status.kind === "victory" && summary.length > 0 && <div class="status-note">{summary.join(" ")}</div>}
        </div>
        <TableDie scene={scene} />
      </div>
    </section>
  );
}
