import type { JSX } from "preact";
import { boardText } from "../../messages/en/board-page.ts";
import { commitmentText } from "../../messages/en/commitment.ts";
import { liveText } from "../../messages/en/live-display.ts";
import type { ServerInfo } from "../../protocol/schemas/service.ts";
import { rulesText } from "../../protocol/text/house-rules.ts";
import type { TableView } from "../../protocol/view.ts";
import { get } from "../api.ts";
import { useFetch } from "../hooks/use-fetch.ts";
import { tablePath } from "../routes.ts";
import { QrCode } from "../table/display/QrCode.tsx";
import { tags } from "../tags.tsx";
import "./JoinSign.css";

/** Shown between games: the house rules and, unless it is hidden, how to join. */
export function JoinSign({ view, live, hidden }: { view: TableView; live: boolean; hidden: boolean }): JSX.Element {
  return (
    <div class="wall-join">
      {hidden || view.reservedBy ? (
        <h2>{view.reservedBy ? boardText.reserved() : boardText.gathering()}</h2>
      ) : (
        <JoinCode code={view.code} live={live} />
      )}
      <p class="wall-rules">{rulesText(view.rules)}</p>
      <p class="wall-rules">{commitmentText.sealed({ ...tags, start: view.commitment.slice(0, 16) })}</p>
    </div>
  );
}

/** Where phones find this server: `home` for a link, and `address` to be read out. */
export function useWayIn(live: boolean): { home: string; address: string; loopbackOnly: boolean } {
  // Asked again after an outage, as the server may be back at another address. Till then the page's own will do.
  const server = useFetch(live ? () => get<ServerInfo>("api/server") : null, []).data;
  const home = server?.inviteUrl ?? document.baseURI;
  return { home, address: home.replace(/^https?:\/\/|\/$/g, ""), loopbackOnly: !!server?.loopbackOnly };
}

function JoinCode({ code, live }: { code: string; live: boolean }): JSX.Element {
  const { home, address, loopbackOnly } = useWayIn(live);
  return (
    <section class="wall-way-in" aria-label={liveText.invite()}>
      <div class="wall-qr">
        <QrCode text={home + tablePath(code)} />
      </div>
      <div>
        <h2>{boardText.scan()}</h2>
        <p>{boardText.enterCode({ ...tags, address })}</p>
        <p class="wall-code" translate={false}>
          {code}
        </p>
        {loopbackOnly && <p class="wall-warning">{boardText.loopbackOnly()}</p>}
      </div>
    </section>
  );
}
