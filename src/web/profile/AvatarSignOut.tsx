import type { JSX } from "preact";
import type { Person } from "../../game/table.ts";
import { profileMessages as text } from "../../messages/en/profile.ts";
import { playerLabel } from "../../protocol/text/labels.ts";
import { send } from "../api.ts";
import { useAction } from "../hooks/use-action.ts";
import { mePath } from "../identity.ts";
import { tags } from "../tags.tsx";
import { ActionResult } from "./ActionResult.tsx";
import "./profile.css";

/** An avatar's name and links come from the in-world table, so here it can only sign out. */
export function AvatarSignOut({ name, usualPlayer }: { name: string; usualPlayer: Person | null }): JSX.Element {
  const { busy, error, run } = useAction();

  async function signOut(): Promise<void> {
    await send("DELETE", mePath());
    location.reload();
  }

  return (
    <section class="profile-part" aria-label={text.avatar()}>
      <h3>{text.avatarTitle({ ...tags, name: playerLabel(name) })}</h3>
      <p>{text.avatarHint()}</p>
      <button type="button" aria-busy={busy} onClick={() => run(signOut)}>
        {usualPlayer ? (
          <span>{text.backToPlayer({ ...tags, name: playerLabel(usualPlayer.name) })}</span>
        ) : (
          text.signOut()
        )}
      </button>
      <ActionResult error={error} />
    </section>
  );
}
