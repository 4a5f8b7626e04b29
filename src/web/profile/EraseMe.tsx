import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { erasureMessages as text } from "../../messages/en/profile.ts";
import { send } from "../api.ts";
import { useAction } from "../hooks/use-action.ts";
import { mePath } from "../identity.ts";
import { ActionResult } from "./ActionResult.tsx";

export function EraseMe({ avatar }: { avatar: boolean }): JSX.Element {
  const [confirming, setConfirming] = useState(false);
  const { busy, error, run } = useAction();
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (confirming) section.current?.scrollIntoView({ block: "nearest" });
  }, [confirming]);

  async function erase(): Promise<void> {
    await send("DELETE", avatar ? `${mePath()}/player` : "api/me");
    location.replace(document.baseURI);
  }

  // The button that asks becomes the one that cancels, so a double tap or a held key erases nobody.
  return (
    <section ref={section} class="profile-part" aria-label={text.title()}>
      <h3>{text.title()}</h3>
      <p>{avatar ? text.avatarHint() : text.hint()}</p>
      <button type="button" class={confirming ? "" : "quiet"} onClick={() => setConfirming(!confirming)}>
        {confirming ? text.keep() : text.ask()}
      </button>
      {confirming && (
        <>
          <p class="profile-warning" role="alert">
            {text.warning()}
          </p>
          <button type="button" class="profile-danger" aria-busy={busy} onClick={() => run(erase)}>
            {text.confirm()}
          </button>
        </>
      )}
      <ActionResult error={error} />
    </section>
  );
}
