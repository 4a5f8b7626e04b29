import { type ReadonlySignal, signal } from "@preact/signals";
import type { Playback } from "../../records/playback.ts";
import { redraws } from "../live/redraws.ts";
import { followScenes, type SceneFollower, TUMBLE_MS } from "../table/scene.ts";

const PICKS_MS = 1200;
const STATUS_MS = 2200;

/** Moves through a playback, by itself or by hand. */
export interface Playhead extends SceneFollower {
  position: ReadonlySignal<number>;
  playing: ReadonlySignal<boolean>;
  last: number;
  /** Plays or pauses. At the end it starts again. */
  toggle(): void;
  /** Pauses at a step. */
  seek(position: number): void;
}

export function createPlayhead({ steps }: Playback): Playhead {
  const last = steps.length - 1;
  const position = signal(0);
  const playing = signal(false);
  const view = signal(steps[0].view);
  const scenes = followScenes(view);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(to: number): void {
    position.value = Math.max(0, Math.min(last, to));
    view.value = (steps[position.value] ?? steps[0]).view;
  }

  function advance(): void {
    show(position.value + 1);
    playing.value = position.value < last;
    const kind = steps[position.value]?.kind;
    const stay = kind === "picks" ? PICKS_MS : STATUS_MS + (kind === "roll" ? TUMBLE_MS : 0);
    if (playing.value) timer = setTimeout(advance, stay);
  }

  function seek(to: number): void {
    clearTimeout(timer);
    playing.value = false;
    show(to);
    // Someone who steps by hand should not wait for the die to land.
    redraws.value++;
  }

  function toggle(): void {
    if (playing.value) seek(position.value);
    else if (position.value < last) advance();
    else {
      seek(0);
      playing.value = true;
      timer = setTimeout(advance, STATUS_MS);
    }
  }

  function close(): void {
    clearTimeout(timer);
    scenes.close();
  }

  return { scene: scenes.scene, position, playing, last, toggle, seek, close };
}
