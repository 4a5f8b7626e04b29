import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { signOutMessages as text } from "../../messages/en/sign-out.ts";
import type { EndedSessions } from "../../protocol/schemas/sessions.ts";
import { send } from "../api.ts";
import { useAction } from "../hooks/use-action.ts";
import { ActionResult } from "./ActionResult.tsx";

/** Whatever shows the other devices, or a link that would add one, is out of date when this changes. */
export const timesOthersSignedOut: Signal<number> = signal(0);

/** For under a recovery link that has just replaced another. */
export function OfferSignOutOthers(): JSX.Element {
  const [timesBefore] = useState(timesOthersSignedOut.value);
  return (
    <>
      {timesOthersSignedOut.value === timesBefore && <p class="profile-warning">{text.offerOthers()}</p>}
      <SignOutOthers />
    </>
  );
}

export function SignOutOthers(): JSX.Element {
  const { busy, done, error, run } = useAction();

  async function signOutOthers(): Promise<string> {
    const { signedOut } = await send<EndedSessions>("DELETE", "api/me/sessions");
    timesOthersSignedOut.value++;
    return text.othersSignedOut({ count: signedOut });
  }

  return (
    <>
      <button type="button" aria-busy={busy} onClick={() => run(signOutOthers)}>
        {text.signOutOthers()}
      </button>
      <ActionResult done={done} error={error} />
    </>
  );
}
