import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Profile } from "../../game/table.ts";
import { profileMessages as text } from "../../messages/en/profile.ts";
import { shellMessages } from "../../messages/en/shell.ts";
import { playerLabel } from "../../protocol/text/labels.ts";
import { send } from "../api.ts";
import { useAction } from "../hooks/use-action.ts";
import { useModal } from "../hooks/use-modal.ts";
import { me, mePath, refreshMe } from "../identity.ts";
import { LanguageChoices } from "../language/LanguageChoices.tsx";
import { PrivacyLink } from "../privacy/PrivacyLink.tsx";
import { routeAt } from "../routes.ts";
import { ActionResult } from "./ActionResult.tsx";
import { AvatarSignOut } from "./AvatarSignOut.tsx";
import { DeviceLink } from "./DeviceLink.tsx";
import { EraseMe } from "./EraseMe.tsx";
import { MyGames } from "./MyGames.tsx";
import { PicturePicker } from "./PicturePicker.tsx";
import { RecoveryLink } from "./RecoveryLink.tsx";
import { SignOut } from "./SignOut.tsx";
import { timesOthersSignedOut } from "./SignOutOthers.tsx";
import "./profile.css";

export function ProfileDialog({ player, onClose }: { player: Profile; onClose(): void }): JSX.Element {
  const avatar = me.value?.avatar;
  // An avatar is changed or erased only at a table. Elsewhere, `api/me` would be the browser's ordinary player.
  const atTable = routeAt(location.href, document.baseURI).page === "table";
  const editable = atTable || !avatar;
  const title = useId();
  const dialog = useModal();

  return (
    <dialog ref={dialog} class="profile panel" aria-labelledby={title} onClose={onClose}>
      <div class="profile-title">
        <h2 id={title}>{shellMessages.profile()}</h2>
        <button type="button" onClick={() => dialog.current?.close()}>
          {text.close()}
        </button>
      </div>
      {editable && <PicturePicker player={player} path={`${atTable ? mePath() : "api/me"}/picture`} />}
      {avatar ? (
        <AvatarSignOut name={player.name} usualPlayer={avatar.otherwise} />
      ) : (
        <>
          <RenameForm name={playerLabel(player.name)} />
          <MyGames />
          <DeviceLink key={timesOthersSignedOut.value} />
          <RecoveryLink />
          <SignOut />
        </>
      )}
      <div class="profile-part">
        <h3>{shellMessages.language()}</h3>
        <LanguageChoices />
      </div>
      {editable && <EraseMe avatar={avatar !== undefined} />}
      <p class="profile-part">
        <PrivacyLink />
      </p>
    </dialog>
  );
}

function RenameForm({ name }: { name: string }): JSX.Element {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const { busy, done, error, run } = useAction();

  function submit(event: Event): void {
    event.preventDefault();
    void run(async () => {
      const saved = await send<Profile>("PATCH", "api/me", { name: input.current?.value });
      if (input.current) input.current.value = saved.name;
      await refreshMe();
      return text.nameSaved();
    });
  }

  return (
    <form class="profile-name" onSubmit={submit}>
      <label for={id}>{shellMessages.yourName()}</label>
      <div class="profile-row">
        <input id={id} ref={input} defaultValue={name} autocomplete="nickname" enterkeyhint="done" dir="auto" />
        <button type="submit" aria-busy={busy}>
          {text.saveName()}
        </button>
      </div>
      <ActionResult done={done} error={error} />
    </form>
  );
}
