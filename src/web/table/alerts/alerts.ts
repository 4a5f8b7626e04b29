import { effect, type ReadonlySignal } from "@preact/signals";
import { tablePageText } from "../../../messages/en/table-page.ts";
import { isTurnOf } from "../../../protocol/permissions.ts";
import { tableLabel } from "../../../protocol/text/table-name.ts";
import type { TableClient } from "../../live/table-client.ts";
import type { Scene } from "../scene.ts";
import { cuesBetween } from "./cues.ts";
import { muted } from "./MuteButton.tsx";
import { type Cue, play } from "./synth.ts";

/** Milliseconds on, off and on again. */
const BUZZES: Partial<Record<Cue, number[]>> = { turn: [80, 60, 80], warning: [300] };

/** Alerts the player with sounds, a buzz and the tab's title. None waits for a frame, as a background tab draws none. */
export function startAlerts(table: TableClient, scene: ReadonlySignal<Scene | null>): { close(): void } {
  let audio: AudioContext | undefined;
  let touched = false;
  let before: Scene | null = null;

  // A browser allows sound and vibration only once its user has done something.
  function enable(): void {
    touched = true;
    if (muted.peek() || !window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  }

  function announce(cues: Cue[]): void {
    if (muted.peek()) return;
    const buzz = cues.flatMap((cue) => BUZZES[cue] ?? []);
    if (touched && buzz.length > 0) navigator.vibrate?.(buzz);
    // Notes given to a suspended context would all come out together when it resumed.
    if (audio?.state === "running") play(audio, cues);
  }

  const listening = new AbortController();
  for (const type of ["click", "keydown"]) addEventListener(type, enable, { signal: listening.signal });

  const stops = [
    effect(() => {
      const view = table.view.value;
      if (!view) return;
      const title = isTurnOf(view, table.youId.value) ? tablePageText.documentTitleOnTurn : tablePageText.documentTitle;
      document.title = title({ table: tableLabel(view.name) });
    }),
    scene.subscribe((next) => {
      if (before && next) announce(cuesBetween(before, next, table.youId.peek()));
      before = next;
    }),
    table.onEvent((event) => {
      if (event.type === "warned" && event.playerId === table.youId.peek()) announce(["warning"]);
    }),
  ];
  return {
    close(): void {
      listening.abort();
      for (const stop of stops) stop();
      void audio?.close();
    },
  };
}
