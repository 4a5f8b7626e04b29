import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isHost } from "../../game/seats.ts";
import type { TableClient } from "../live/table-client.ts";
import "./HostButton.css";

type MenuModule = typeof import("./HostMenu.tsx");

export function HostButton({ table }: { table: TableClient }): JSX.Element | null {
  const view = table.view.value;
  // Someone who stops being a co-host loses the open menu along with the button.
  return view && isHost(view, table.youId.value) ? <MenuOpener table={table} /> : null;
}

function MenuOpener({ table }: { table: TableClient }): JSX.Element {
  const [menu, setMenu] = useState<MenuModule | "failed">();
  const open = () => import("./HostMenu.tsx").then(setMenu, () => setMenu("failed"));

  useEffect(() => {
    const openIfAsked = () => {
      if (location.hash !== "#host") return;
      // The address is what people copy to invite others.
      history.replaceState(history.state, "", location.pathname + location.search);
      void open();
    };
    openIfAsked();
    addEventListener("hashchange", openIfAsked);
    return () => removeEventListener("hashchange", openIfAsked);
  }, []);

  return (
    <>
      <button type="button" class="host-button" aria-haspopup="dialog" onClick={open}>
        Host menu
      </button>
      {menu === "failed" ? (
        <span role="alert">The menu did not load. Reload the page.</span>
      ) : (
        menu && <menu.HostMenu table={table} onClose={() => setMenu(undefined)} />
      )}
    </>
  );
}
