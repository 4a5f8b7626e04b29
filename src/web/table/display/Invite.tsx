import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ServerInfo } from "../../../protocol/schemas/service.ts";
import { get } from "../../api.ts";
import { copyText } from "../../clipboard.ts";
import { QrCode } from "./QrCode.tsx";
import "./Invite.css";

export function Invite({ code }: { code: string }): JSX.Element {
  const [server, setServer] = useState<ServerInfo | null>(null);
  const [note, setNote] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    get<ServerInfo>("api/server").then(setServer, () => setServer({ inviteUrl: null, loopbackOnly: false }));
  }, []);
  const link = `${server?.inviteUrl ?? document.baseURI}t/${code}`;

  async function copy(): Promise<void> {
    setNote(await copyText(link, () => field.current?.select()));
  }

  return (
    <section class="invite" aria-label="Invite">
      <div class="invite-qr">{server && <QrCode text={link} />}</div>
      <div class="invite-words">
        <h2>Invite friends</h2>
        <p>
          Scan, send the link, or say the code: <b>{code}</b>
        </p>
      </div>
      <div class="invite-link">
        <input ref={field} readOnly aria-label="Invite link" value={link} onFocus={() => field.current?.select()} />
        <button type="button" onClick={copy}>
          Copy link
        </button>
        <span role="status">{note}</span>
      </div>
      {server?.loopbackOnly && (
        <p class="invite-warning">
          This link works on this computer only. To let friends in, restart with <code>--host 0.0.0.0</code>
        </p>
      )}
    </section>
  );
}
