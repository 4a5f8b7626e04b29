import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { artText } from "../../../messages/en/art.ts";
import { liveText } from "../../../messages/en/live-display.ts";
import { inviteText } from "../../../messages/en/table-page.ts";
import type { ServerInfo } from "../../../protocol/schemas/service.ts";
import { get } from "../../api.ts";
import { copyText } from "../../clipboard.ts";
import { useAction } from "../../hooks/use-action.ts";
import { useFetch } from "../../hooks/use-fetch.ts";
import { tablePath } from "../../routes.ts";
import { tags } from "../../tags.tsx";
import "./Invite.css";

export function Invite({ code }: { code: string }): JSX.Element {
  return <InviteCard path={tablePath(code)} heading={inviteText.heading()} ways={inviteText.ways({ ...tags, code })} />;
}

interface CardProps {
  path: string;
  heading: string;
  ways: ComponentChildren;
}

export function InviteCard({ path, heading, ways }: CardProps): JSX.Element {
  const { data: server, error } = useFetch(() => get<ServerInfo>("api/server"), []);
  const copying = useAction();
  const field = useRef<HTMLInputElement>(null);
  const link = (server?.inviteUrl ?? document.baseURI) + path;
  const select = (): void => field.current?.select();
  return (
    <section class="invite" aria-label={liveText.invite()}>
      <div class="invite-qr">
        {(server || error) && <img src={`invite.svg?${new URLSearchParams({ link })}`} alt={artText.qrCode()} />}
      </div>
      <div class="invite-words">
        <h2>{heading}</h2>
        <p>{ways}</p>
      </div>
      <div class="invite-link">
        <input ref={field} readOnly aria-label={inviteText.link()} value={link} onFocus={select} />
        <button type="button" onClick={() => copying.run(() => copyText(link, select))}>
          {inviteText.copy()}
        </button>
        <span role="status">{copying.done}</span>
      </div>
      {server?.loopbackOnly && <p class="invite-warning">{inviteText.loopbackOnly(tags)}</p>}
    </section>
  );
}
