import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Portrait } from "../art/Portrait.tsx";
import { me } from "../identity.ts";
import "./ProfileButton.css";

type DialogModule = typeof import("./ProfileDialog.tsx");

/** My portrait, which opens my profile. Children are shown beside the portrait. */
export function ProfileButton({ children }: { children?: ComponentChildren }): JSX.Element | null {
  const [dialog, setDialog] = useState<DialogModule | "failed">();
  const player = me.value?.player;
  if (!player) return null;
  const open = () => import("./ProfileDialog.tsx").then(setDialog, () => setDialog("failed"));

  return (
    <>
      <button type="button" class="profile-button" title="Your profile" aria-haspopup="dialog" onClick={open}>
        <Portrait id={player.id} bot={false} picture={player.picture} />
        {children ?? <span class="sr-only">Your profile</span>}
      </button>
      {dialog === "failed" ? (
        <span role="alert">Your profile did not load. Reload the page.</span>
      ) : (
        dialog && <dialog.ProfileDialog key={player.id} player={player} onClose={() => setDialog(undefined)} />
      )}
    </>
  );
}
