import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { linkFieldMessages as text } from "../../messages/en/recovery-link.ts";
import { claimUrl } from "../../protocol/links.ts";
import type { LinkKind, NewLink } from "../../protocol/schemas/players.ts";
import type { ServerInfo } from "../../protocol/schemas/service.ts";
import { get, post } from "../api.ts";
import { copyText } from "../clipboard.ts";
import { ActionResult } from "./ActionResult.tsx";

export interface SignInLink {
  url: string;
  /** True if no other device can reach the server. */
  loopbackOnly: boolean;
}

export async function makeLink(kind: LinkKind): Promise<SignInLink> {
  // Asked first: a failure after the link is made would revoke the old one and show no new one.
  const { inviteUrl, loopbackOnly } = await get<ServerInfo>("api/server");
  const { secret } = await post<NewLink>("api/me/links", { kind });
  return { url: claimUrl(inviteUrl ?? document.baseURI, secret), loopbackOnly };
}

interface LinkFieldProps {
  label: string;
  link: SignInLink;
  /** More buttons, shown beside Copy. */
  children?: ComponentChildren;
}

export function LinkField({ label, link, children }: LinkFieldProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const [note, setNote] = useState("");
  useEffect(() => button.current?.focus(), []);
  const select = (): void => field.current?.select();

  return (
    <>
      <div class="profile-row">
        <input ref={field} readOnly aria-label={label} value={link.url} onFocus={select} />
        <button ref={button} type="button" onClick={() => copyText(link.url, select).then(setNote)}>
          {text.copy()}
        </button>
        {children}
      </div>
      <ActionResult done={note} />
      {link.loopbackOnly && <p class="profile-warning">{text.loopbackOnly()}</p>}
    </>
  );
}
