import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isHost } from "../../game/seats.ts";
import { shellMessages } from "../../messages/en/shell.ts";
import { useLazy } from "../hooks/use-lazy.ts";
import type { TableClient } from "../live/table-client.ts";
import "./HostButton.css";

const REFUSAL_MS = 10_000;

export function HostButton({ table }: { table: TableClient }): JSX.Element | null {
  const view = table.view.value;
  // Someone who stops being a co-host loses the open menu along with the button.
  return view && isHost(view, table.youId.value) ? <MenuOpener table={table} /> : null;
}

function MenuOpener({ table }: { table: TableClient }): JSX.Element {
  const { module, failed, open, close } = useLazy(() => import("./HostMenu.tsx"));
  const [lateRefusal, setLateRefusal] = useState("");

  useEffect(() => {
    const timer = setTimeout(() => setLateRefusal(""), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [lateRefusal]);

  useEffect(() => {
    const openIfAsked = () => {
      if (location.hash !== "#host") return;
      // The hash is removed because people copy the address to invite others.
      history.replaceState(history.state, "", location.pathname + location.search);
      open();
    };
    openIfAsked();
    addEventListener("hashchange", openIfAsked);
    return () => removeEventListener("hashchange", openIfAsked);
  }, []);

  return (
    <>
      <button type="button" class="host-button" aria-haspopup="dialog" onClick={open}>
        {shellMessages.hostMenu()}
      </button>
      {failed && <span role="alert">{shellMessages.hostMenuFailed()}</span>}
      {lateRefusal && !module && <span role="alert">{lateRefusal}</span>}
      {module && (
        <module.HostMenu table={table} onClose={close} lateRefusal={lateRefusal} onLateRefusal={setLateRefusal} />
      )}
    </>
  );
}
