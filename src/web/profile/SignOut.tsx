import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { signOutMessages as text } from "../../messages/en/sign-out.ts";
import type { MyLinks } from "../../protocol/schemas/players.ts";
import type { MySessions } from "../../protocol/schemas/sessions.ts";
import { ApiError, get, send } from "../api.ts";
import { useAction } from "../hooks/use-action.ts";
import { useFetch } from "../hooks/use-fetch.ts";
import { ActionResult } from "./ActionResult.tsx";
import { useHasRecoveryLink } from "./RecoveryLink.tsx";
import { SignOutOthers, timesOthersSignedOut } from "./SignOutOthers.tsx";

const getSessions = (): Promise<MySessions> => get("api/me/sessions");

export function SignOut(): JSX.Element {
  const sessions = useFetch(getSessions, [timesOthersSignedOut.value]).data;
  const [waysBack, setWaysBack] = useState<MyLinks & MySessions>();
  // The warning changes if a recovery link is made while it shows.
  const recovery = useHasRecoveryLink() || waysBack?.recovery;
  const { busy, error, run } = useAction();
  const warning = useRef<HTMLParagraphElement>(null);
  useEffect(() => warning.current?.parentElement?.scrollIntoView({ block: "nearest" }), [waysBack]);

  /** The server is asked at the tap, since a link may have been made or a device signed out meanwhile. */
  async function warn(): Promise<void> {
    const [links, others] = await Promise.all([get<MyLinks>("api/me/links"), getSessions()]);
    setWaysBack({ ...links, ...others });
  }

  return (
    <section class="profile-part" aria-label={text.title()}>
      <h3>{text.title()}</h3>
      {sessions && <p>{text.others(sessions)}</p>}
      <SignOutOthers />
      {waysBack && (
        <p ref={warning} class="profile-warning" role="alert">
          {recovery ? text.needsRecoveryLink() : waysBack.others ? text.needsOtherDevice() : text.forGood()}
        </p>
      )}
      <div class="profile-row">
        <button type="button" aria-busy={busy} onClick={() => (waysBack ? setWaysBack(undefined) : run(warn))}>
          {waysBack ? text.stay() : text.signOut()}
        </button>
        {waysBack && (
          <button type="button" aria-busy={busy} onClick={() => run(signOut)}>
            {recovery ? text.confirm() : text.confirmLoss()}
          </button>
        )}
      </div>
      <ActionResult error={error} />
    </section>
  );
}

async function signOut(): Promise<void> {
  await send("DELETE", "api/me/session").catch((error) => {
    // Another tab, or an earlier try whose answer was lost, has done it.
    if (!(error instanceof ApiError && error.code === "unauthenticated")) throw error;
  });
  location.reload();
}
