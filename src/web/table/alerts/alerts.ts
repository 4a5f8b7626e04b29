import { effect, type ReadonlySignal } from "@preact/signals";
import type { TableClient } from "../../live/table-client.ts";
import type { Scene } from "../scene.ts";
import { type Cue, cuesBetween, dueMoveKey } from "./cues.ts";
import { muted } from "./mute.ts";
import { play } from "./synth.ts";

/** Calls a player back with sounds and the tab's title. Neither waits for a frame, as a background tab draws none. */
export function startAlerts(table: TableClient, scene: ReadonlySignal<Scene | null>): { close(): void } {
  let audio: AudioContext | undefined;
  let before: Scene | null = null;

  // A browser allows sound only once its user has done something.
  function wake(): void {
    if (muted.peek() || !window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  }

  function sound(cues: Cue[]): void {
    // Notes given to a suspended context would all come out together when it woke.
    if (audio?.state === "running" && !muted.peek()) play(audio, cues);
  }

  const listening = new AbortController();
  for (const type of ["click", "keydown"]) addEventListener(type, wake, { signal: listening.signal });

  const stops = [
    effect(() => {
      const view = table.view.value;
      if (view)
        document.title = `${dueMoveKey(view, table.youId.value) ? "Your turn · " : ""}${view.name} · Peril Dice`;
    }),
    scene.subscribe((next) => {
      if (before && next) sound(cuesBetween(before, next, table.youId.peek()));
      before = next;
    }),
    table.onEvent((event) => {
      if (event.type === "warned" && event.playerId === table.youId.peek()) sound(["warning"]);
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
