import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { liveText } from "../../../messages/en/live-display.ts";
import { useLazy } from "../../hooks/use-lazy.ts";
import type { TableClient } from "../../live/table-client.ts";
import "./ReactionButton.css";

export function ReactionButton({ table }: { table: TableClient }): JSX.Element | null {
  // An open tray goes with the button when a host switches reactions off.
  return table.view.value?.reactionsAllowed ? <TrayOpener table={table} /> : null;
}

function TrayOpener({ table }: { table: TableClient }): JSX.Element {
  const { module, failed, open, close } = useLazy(() => import("./ReactionTray.tsx"));
  const button = useRef<HTMLButtonElement>(null);
  const label = liveText.react();
  return (
    <>
      <button
        ref={button}
        type="button"
        class="reaction-button"
        aria-label={label}
        title={label}
        aria-haspopup="dialog"
        onClick={open}
      />
      {failed && <span role="alert">{liveText.reactionsFailed()}</span>}
      {module && <module.ReactionTray table={table} opener={button.current} onClose={close} />}
    </>
  );
}
