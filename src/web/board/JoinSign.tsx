import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ServerInfo } from "../../protocol/schemas/service.ts";
import { rulesText } from "../../protocol/text/house-rules.ts";
import type { TableView } from "../../protocol/view.ts";
import { get } from "../api.ts";
import { tablePath } from "../routes.ts";
import { QrCode } from "../table/display/QrCode.tsx";
import "./JoinSign.css";

/** What the room needs between games: the house rules and, unless it is hidden, the way in. */
export function JoinSign({ view, live, hidden }: { view: TableView; live: boolean; hidden: boolean }): JSX.Element {
  return (
    <div class="wall-join">
      {hidden ? <h2>The next game is gathering</h2> : <WayIn code={view.code} live={live} />}
      <p class="wall-rules">{rulesText(view.rules)}</p>
    </div>
  );
}

function WayIn({ code, live }: { code: string; live: boolean }): JSX.Element {
  const [server, setServer] = useState<ServerInfo | null>(null);
  // Asked again after an outage, as the server may be back at another address. Till then the page's own will do.
  useEffect(() => {
    if (live) get<ServerInfo>("api/server").then(setServer, () => {});
  }, [live]);
  const home = server?.inviteUrl ?? document.baseURI;
  return (
    <section class="wall-way-in" aria-label="Invite">
      <div class="wall-qr">
        <QrCode text={home + tablePath(code)} />
      </div>
      <div>
        <h2>Scan to join</h2>
        <p>
          or enter this code at <b>{home.replace(/^https?:\/\/|\/$/g, "")}</b>
        </p>
        <p class="wall-code">{code}</p>
        {server?.loopbackOnly && <p class="wall-warning">This address works on this computer only.</p>}
      </div>
    </section>
  );
}
