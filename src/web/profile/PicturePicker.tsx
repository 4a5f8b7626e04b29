import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Profile } from "../../game/table.ts";
import { textureOf } from "../../protocol/pictures.ts";
import { send } from "../api.ts";
import { Portrait } from "../art/Portrait.tsx";
import { mePath, refreshMe } from "../identity.ts";
import { useAttempt } from "./attempt.tsx";
import { thumbnailOf } from "./thumbnail.ts";

export function PicturePicker({ player }: { player: Profile }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const chooser = useRef<HTMLButtonElement>(null);
  const { busy, report, run } = useAttempt();

  async function upload(field: HTMLInputElement): Promise<void> {
    const file = field.files?.[0];
    if (!file) return;
    await run(async () => {
      await send("PUT", `${mePath()}/picture`, await thumbnailOf(file));
      await refreshMe();
      return "Picture saved.";
    });
    // Otherwise choosing the same file again would go unnoticed.
    field.value = "";
  }

  async function remove(): Promise<string> {
    await send("DELETE", `${mePath()}/picture`);
    await refreshMe();
    chooser.current?.focus();
    return "Picture removed.";
  }

  return (
    <div>
      <div class="profile-picture">
        <div class="profile-face">
          <Portrait id={player.id} bot={false} picture={player.picture} />
        </div>
        <div class="profile-picture-actions">
          <button ref={chooser} type="button" aria-busy={busy} onClick={() => input.current?.click()}>
            Choose a picture
          </button>
          {player.picture && !textureOf(player.picture) ? (
            <button type="button" class="quiet" onClick={() => run(remove)}>
              Remove picture
            </button>
          ) : (
            <p>Other players will see it.</p>
          )}
        </div>
        <input ref={input} type="file" accept="image/*" hidden onChange={(event) => upload(event.currentTarget)} />
      </div>
      {report}
    </div>
  );
}
