import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { TableEvent } from "../../game/events.ts";
import type { StatusKind } from "../../game/table.ts";
import { statusTitles } from "../../messages/en/captions.ts";
import type { Reaction } from "../../protocol/reactions.ts";
import type { TableView } from "../../protocol/view.ts";
import { StatusArt } from "../art/StatusArt.tsx";
import type { TableClient } from "../live/table-client.ts";
import type { Confetti } from "./confetti.ts";
import { TUMBLE_MS } from "./scene.ts";

/** Confetti and rising reactions. It also fetches every status's artwork ahead, so that none opens on a blank. */
export function Effects({ table, class: className }: { table: TableClient; class: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => (canvas.current ? table.onEvent(confettiOn(canvas.current)) : undefined), [table]);
  const layer = useRef<HTMLDivElement>(null);
  useEffect(() => table.onReaction((reaction) => showIn(layer.current, reaction)), [table]);
  return (
    <div ref={layer} class={className} aria-hidden="true">
      <canvas ref={canvas} />
      <div hidden>
        {(Object.keys(statusTitles).filter((kind) => kind !== "no_winner") as StatusKind[]).map((kind) => (
          <StatusArt key={kind} kind={kind} />
        ))}
      </div>
    </div>
  );
}

/** Asked for once, since imports made while a script is on its way may resolve in any order. */
let riseModule: Promise<typeof import("./reactions/rise.ts")> | undefined;

function showIn(layer: HTMLElement | null, reaction: Reaction): void {
  riseModule ??= import("./reactions/rise.ts");
  riseModule.then(({ rise }) => layer && rise(layer, reaction)).catch(() => {});
}

/** Listens to a table's events, and throws confetti on the canvas once the die has landed. */
function confettiOn(canvas: HTMLCanvasElement): (event: TableEvent, view: TableView) => void {
  let loading: Promise<Confetti> | undefined;

  async function fire(victory: boolean): Promise<void> {
    loading ??= import("./confetti.ts").then(({ createConfetti }) => createConfetti(canvas));
    (await loading).fire(victory);
  }

  return (event, view) => {
    if (event.type === "game_started") loading?.then((confetti) => confetti.reset()).catch(() => {});
    const victory = event.type === "game_ended" && event.winnerId !== null;
    const elimination = event.type === "rolled" && event.lives === 0 && event.perilId !== null;
    if (document.hidden || !(victory || elimination)) return;
    // A game goes on quite well without confetti that failed to load.
    setTimeout(() => fire(victory).catch(() => {}), view.rules.pace === "instant" ? 0 : TUMBLE_MS);
  };
}
