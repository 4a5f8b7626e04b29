import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { recoveryLinkMessages as text } from "../../messages/en/recovery-link.ts";
import type { MyLinks } from "../../protocol/schemas/players.ts";
import { get } from "../api.ts";
import { useAction } from "../hooks/use-action.ts";
import { useFetch } from "../hooks/use-fetch.ts";
import { me } from "../identity.ts";
import { ActionResult } from "./ActionResult.tsx";
import { OfferSignOutOthers } from "./SignOutOthers.tsx";
import { LinkField, makeLink, type SignInLink } from "./sign-in-link.tsx";
import "./profile.css";

const hasRecoveryLink: Signal<boolean | undefined> = signal();
/** A page can have two of these forms, and a link made in one revokes the link that the other shows. */
const newestLink: Signal<SignInLink | undefined> = signal();

/** Undefined until the server has answered. */
export function useHasRecoveryLink(): boolean | undefined {
  const playerId = me.value?.player?.id;
  useFetch(playerId ? refreshHasRecoveryLink : null, [playerId]);
  return hasRecoveryLink.value;
}

async function refreshHasRecoveryLink(): Promise<boolean> {
  hasRecoveryLink.value = (await get<MyLinks>("api/me/links")).recovery;
  return hasRecoveryLink.value;
}

/** An avatar needs none: its in-world table gives it a new link at any time. */
export function RecoveryLink(): JSX.Element | null {
  return me.value && !me.value.avatar ? <RecoveryForm /> : null;
}

/** Shown to an owner who has no recovery link, and kept once they make one so that they can save it. */
export function RecoveryReminder(): JSX.Element | null {
  const needed = useRef(false);
  if (useHasRecoveryLink() === false) needed.current = true;
  if (!needed.current) return null;
  return (
    <div class="profile-reminder panel">
      <RecoveryLink />
    </div>
  );
}

function RecoveryForm(): JSX.Element {
  const exists = useHasRecoveryLink();
  const [made, setMade] = useState<SignInLink>();
  const link = made === newestLink.value ? made : undefined;
  const [confirming, setConfirming] = useState(false);
  const [replaced, setReplaced] = useState(false);
  const { busy, error, run } = useAction();

  async function make(): Promise<void> {
    // The server is asked again, so that a link saved on another device is never revoked without a warning.
    if (!confirming && (await refreshHasRecoveryLink())) return setConfirming(true);
    newestLink.value = await makeLink("recovery");
    hasRecoveryLink.value = true;
    setMade(newestLink.value);
    setReplaced(confirming);
    setConfirming(false);
  }

  return (
    <section class="profile-part" aria-label={text.section()}>
      <h3>{text.title()}</h3>
      {link ? (
        <>
          <p>{text.saveNow()}</p>
          <LinkField key={link.url} label={text.field()} link={link}>
            <a
              class="button"
              download="peril-dice-recovery.txt"
              href={`data:text/plain;charset=utf-8,${encodeURIComponent(text.fileText({ url: link.url }))}`}
            >
              {text.download()}
            </a>
          </LinkField>
          {replaced && <OfferSignOutOthers key={`offer ${link.url}`} />}
        </>
      ) : (
        <p>{exists ? text.exists() : text.hint()}</p>
      )}
      {confirming && (
        <p class="profile-warning" role="alert">
          {text.replaceWarning()}
        </p>
      )}
      <div class="profile-row">
        <button type="button" class={link && !confirming ? "quiet" : ""} aria-busy={busy} onClick={() => run(make)}>
          {confirming ? text.confirmReplace() : exists ? text.replace() : text.make()}
        </button>
        {confirming && (
          <button type="button" onClick={() => setConfirming(false)}>
            {text.keep()}
          </button>
        )}
      </div>
      <ActionResult error={error} />
    </section>
  );
}
