import type { JSX } from "preact";
import { tablePageText } from "../../../messages/en/table-page.ts";
import { storedSignal } from "../../storage.ts";

export const muted = storedSignal("peril-muted", false);

function toggleMute(): void {
  muted.value = !muted.value;
}

export function MuteButton(): JSX.Element {
  return (
    <button
      type="button"
      class="quiet table-mute"
      aria-label={tablePageText.mute()}
      title={muted.value ? tablePageText.soundOff() : tablePageText.soundOn()}
      aria-pressed={muted.value}
      onClick={toggleMute}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M3 9v6h4l5 4V5L7 9z" fill="currentColor" />
        <path d={muted.value ? "M16 9l6 6m0-6l-6 6" : "M16 9a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12"} />
      </svg>
    </button>
  );
}
