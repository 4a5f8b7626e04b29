import { type Signal, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { claimUrl } from "../../protocol/links.ts";
import type { LinkKind, MyLinks, NewLink } from "../../protocol/schemas/players.ts";
import type { ServerInfo } from "../../protocol/schemas/service.ts";
import { get, post } from "../api.ts";
import { me } from "../identity.ts";

export interface SignInLink {
  url: string;
  /** True if no other device can reach the server. */
  loopbackOnly: boolean;
}

const hasRecoveryLink: Signal<boolean | undefined> = signal();
/** The last that this page made. It may offer them in two places, and must not go on showing a revoked one. */
export const newestRecoveryLink: Signal<SignInLink | undefined> = signal();

export async function makeLink(kind: LinkKind): Promise<SignInLink> {
  // Asked first: a failure after the link is made would revoke the old one and show no new one.
  const { inviteUrl, loopbackOnly } = await get<ServerInfo>("api/server");
  const { secret } = await post<NewLink>("api/me/links", { kind });
  const link = { url: claimUrl(inviteUrl ?? document.baseURI, secret), loopbackOnly };
  if (kind === "recovery") {
    hasRecoveryLink.value = true;
    newestRecoveryLink.value = link;
  }
  return link;
}

export async function askAboutRecoveryLink(): Promise<boolean> {
  hasRecoveryLink.value = (await get<MyLinks>("api/me/links")).recovery;
  return hasRecoveryLink.value;
}

/** Undefined until the server has said. */
export function useHasRecoveryLink(): boolean | undefined {
  const playerId = me.value?.player?.id;
  useEffect(() => {
    if (playerId) askAboutRecoveryLink().catch(() => {});
  }, [playerId]);
  return hasRecoveryLink.value;
}
