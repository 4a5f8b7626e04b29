import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Profile } from "../../game/table.ts";
import { profileMessages as text } from "../../messages/en/profile.ts";
import { textureOf } from "../../protocol/pictures.ts";
import { send } from "../api.ts";
import { Portrait } from "../art/Portrait.tsx";
import { useAction } from "../hooks/use-action.ts";
import { refreshMe } from "../identity.ts";
import { ActionResult } from "./ActionResult.tsx";
import { thumbnailOf } from "./thumbnail.ts";

export function PicturePicker({ player, path }: { player: Profile; path: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const chooser = useRef<HTMLButtonElement>(null);
  const { busy, done, error, run } = useAction();

  async function upload(field: HTMLInputElement): Promise<void> {
    const file = field.files?.[0];
    if (!file) return;
    await run(async () => {
      await send("PUT", path, await thumbnailOf(file));
      await refreshMe();
      return text.pictureSaved();
    });
    // Otherwise choosing the same file again would go unnoticed.
    field.value = "";
  }

  async function remove(): Promise<string> {
    await send("DELETE", path);
    await refreshMe();
    chooser.current?.focus();
    return text.pictureRemoved();
  }

  return (
    <div>
      <div class="profile-picture">
        <div class="profile-face">
          <Portrait id={player.id} bot={false} picture={player.picture} />
        </div>
        <div class="profile-picture-actions">
          <button ref={chooser} type="button" aria-busy={busy} onClick={() => input.current?.click()}>
            {text.choosePicture()}
          </button>
          {player.picture && !textureOf(player.picture) ? (
            <button type="button" class="quiet" onClick={() => run(remove)}>
              {text.removePicture()}
            </button>
          ) : (
            <p>{text.pictureHint()}</p>
          )}
        </div>
        <input ref={input} type="file" accept="image/*" hidden onChange={(event) => upload(event.currentTarget)} />
      </div>
      <ActionResult done={done} error={error} />
    </div>
  );
}
