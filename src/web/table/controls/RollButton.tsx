import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { turnText } from "../../../messages/en/table-page.ts";
import type { TableView } from "../../../protocol/view.ts";
import { useSecondsUntil } from "../countdown.ts";
import { CommandButton } from "./CommandButton.tsx";
import type { PlayerControls } from "./player-controls.ts";

interface Props {
  view: TableView;
  now(): number;
  controls: PlayerControls;
}

/** Opens once the status has ended, and then takes the focus. */
export function RollButton({ view, now, controls }: Props): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const seconds = useSecondsUntil(view.status.until, now);
  const open = seconds === 0;
  useEffect(() => {
    if (open) button.current?.focus();
  }, [open]);
  return (
    <CommandButton
      class="primary hud-roll"
      busy={!!controls.pending("roll")}
      buttonRef={button}
      disabled={!open}
      onClick={controls.roll}
    >
      {open ? turnText.roll({ die: view.die ?? 0 }) : turnText.rollIn({ seconds })}
    </CommandButton>
  );
}
