import type { ComponentChildren, JSX } from "preact";
import { shellMessages } from "../../messages/en/shell.ts";
import { Portrait } from "../art/Portrait.tsx";
import { useLazy } from "../hooks/use-lazy.ts";
import { me } from "../identity.ts";
import "./ProfileButton.css";

/** My portrait, which opens my profile. Children are shown beside the portrait. */
export function ProfileButton({ children }: { children?: ComponentChildren }): JSX.Element | null {
  const { module, failed, open, close } = useLazy(() => import("./ProfileDialog.tsx"));
  const player = me.value?.player;
  if (!player) return null;

  return (
    <>
      <button
        type="button"
        class="profile-button"
        title={shellMessages.profile()}
        aria-haspopup="dialog"
        onClick={open}
      >
        <Portrait id={player.id} bot={false} picture={player.picture} />
        {children ?? <span class="sr-only">{shellMessages.profile()}</span>}
      </button>
      {failed && <span role="alert">{shellMessages.profileFailed()}</span>}
      {module && <module.ProfileDialog key={player.id} player={player} onClose={close} />}
    </>
  );
}
