import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Projector } from "./projector.ts";
import "./Transport.css";

const ICONS = {
  "Step back": "M3 2h2v12H3zM14 2v12L5 8z",
  Play: "M4 1l11 7-11 7z",
  Pause: "M3 2h4v12H3zM9 2h4v12H9z",
  "Step forward": "M11 2h2v12h-2zM2 2v12l9-6z",
};

/** `where` says in words which step is showing. */
export function Transport({ projector, where }: { projector: Projector; where: string }): JSX.Element {
  const { position, playing, last, seek, toggle } = projector;
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => steer(projector, event);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [projector]);

  return (
    <section class="transport panel" aria-label="Replay controls">
      <Key name="Step back" spent={position.value === 0} onPress={() => seek(position.value - 1)} />
      <Key name={playing.value ? "Pause" : "Play"} primary onPress={toggle} />
      <Key name="Step forward" spent={position.value === last} onPress={() => seek(position.value + 1)} />
      <div>
        <p>{where}</p>
        <input
          type="range"
          aria-label="Position"
          aria-valuetext={where}
          min={0}
          max={last}
          value={position.value}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
      </div>
    </section>
  );
}

interface KeyProps {
  name: keyof typeof ICONS;
  primary?: true;
  /** Not `disabled`, which would drop the keyboard's focus. */
  spent?: boolean;
  onPress(): void;
}

function Key({ name, primary, spent, onPress }: KeyProps): JSX.Element {
  return (
    <button
      type="button"
      class={primary && "primary"}
      aria-label={name}
      title={name}
      aria-disabled={spent}
      onClick={onPress}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
    </button>
  );
}

/** Arrows step and the space bar plays, unless the focus is on something with its own use for them. */
function steer({ position, seek, toggle }: Projector, event: KeyboardEvent): void {
  const { key, altKey, ctrlKey, metaKey } = event;
  const target = event.target as Element;
  if (altKey || ctrlKey || metaKey) return;
  const stride = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (stride && !target.closest("input, .odds-table")) seek(position.value + stride);
  else if (key === " " && !target.closest("button, summary")) toggle();
  else return;
  event.preventDefault();
}
