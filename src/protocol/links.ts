import type { Profile } from "../game/table.ts";
import type { Me } from "./answers.ts";

/** A device link works once and not for long. A recovery link works until its player makes another. */
export type LinkKind = "device" | "recovery";

export const DEVICE_LINK_MINUTES = 10;

/** `POST /api/me/links`. */
export interface NewLink {
  secret: string;
  expiresAt: number | null;
}

/** `GET /api/me/links`. */
export interface MyLinks {
  recovery: boolean;
}

/** `POST /api/links/preview`: whom a link would sign in. */
export interface LinkPreview {
  kind: LinkKind;
  player: Required<Profile>;
  /** Only for an avatar: the one table where it exists. */
  table?: { code: string; name: string };
}

/** `GET /api/tables/:code/me`: who I am at that table. */
export interface MeAtTable extends Pick<Me, "player"> {
  /** Only if `player` is an avatar. `otherwise` is who this browser is everywhere else. */
  avatar?: { otherwise: Me["player"] };
}

/** Browsers never send a fragment, so the secret reaches no log and no link preview. */
export function claimUrl(base: string, secret: string, toHostMenu = false): string {
  return `${base}claim${toHostMenu ? "?host" : ""}#${secret}`;
}
