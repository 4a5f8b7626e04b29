import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Profile } from "../../game/table.ts";
import { useModal } from "../hooks/use-modal.ts";
import { me } from "../identity.ts";
import { AvatarProfile } from "./AvatarProfile.tsx";
import { DeviceLink } from "./DeviceLink.tsx";
import { PicturePicker } from "./PicturePicker.tsx";
import { RecoveryLink } from "./RecoveryLink.tsx";
import { RenameForm } from "./RenameForm.tsx";
import "./profile.css";

export function ProfileDialog({ player, onClose }: { player: Profile; onClose(): void }): JSX.Element {
  const avatar = me.value?.avatar;
  const title = useId();
  const dialog = useModal();

  return (
    <dialog ref={dialog} class="profile panel" aria-labelledby={title} onClose={onClose}>
      <div class="profile-title">
        <h2 id={title}>Your profile</h2>
        <button type="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </div>
      <PicturePicker player={player} />
      {avatar ? (
        <AvatarProfile name={player.name} otherwise={avatar.otherwise} />
      ) : (
        <>
          <RenameForm name={player.name} />
          <DeviceLink />
          <RecoveryLink />
        </>
      )}
    </dialog>
  );
}
