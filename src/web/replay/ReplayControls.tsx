import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { replayButtons, replayText } from "../../messages/en/replay.ts";
import type { Playhead } from "./playhead.ts";
import "./ReplayControls.css";

const ICONS = {
  back: "M3 2h2v12H3zM14 2v12L5 8z",
  play: "M4 1l11 7-11 7z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  forward: "M11 2h2v12h-2zM2 2v12l9-6z",
};

/** `stepText` says in words which step is showing. */
export function ReplayControls({ playhead, stepText }: { playhead: Playhead; stepText: string }): JSX.Element {
  const { position, playing, last, seek, toggle } = playhead;
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => handleKey(playhead, event);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [playhead]);

  return (
    <section class="transport panel" aria-label={replayText.controls()}>
      <IconButton name="back" atLimit={position.value === 0} onPress={() => seek(position.value - 1)} />
      <IconButton name={playing.value ? "pause" : "play"} primary onPress={toggle} />
      <IconButton name="forward" atLimit={position.value === last} onPress={() => seek(position.value + 1)} />
      <div>
        <p>{stepText}</p>
        <input
          type="range"
          aria-label={replayText.position()}
          aria-valuetext={stepText}
          min={0}
          max={last}
          value={position.value}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
      </div>
    </section>
  );
}

interface IconButtonProps {
  name: keyof typeof ICONS;
  primary?: true;
  /** Not `disabled`, which would drop the keyboard's focus. */
  atLimit?: boolean;
  onPress(): void;
}

function IconButton({ name, primary, atLimit, onPress }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={primary && "primary"}
      aria-label={replayButtons[name]()}
      title={replayButtons[name]()}
      aria-disabled={atLimit}
      onClick={onPress}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
    </button>
  );
}

/** Arrows step and the space bar plays, unless the focus is on something with its own use for them. */
function handleKey({ position, seek, toggle }: Playhead, event: KeyboardEvent): void {
  const { key, altKey, ctrlKey, metaKey } = event;
  const target = event.target as Element;
  if (altKey || ctrlKey || metaKey) return;
  const stride = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (stride && !target.closest("input, .odds-table")) seek(position.value + stride);
  else if (key === " " && !target.closest("button, summary")) toggle();
  else return;
  event.preventDefault();
}
