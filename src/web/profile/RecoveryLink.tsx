import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { me } from "../identity.ts";
import { useAttempt } from "./attempt.tsx";
import { LinkField } from "./LinkField.tsx";
import {
  askAboutRecoveryLink,
  makeLink,
  newestRecoveryLink,
  type SignInLink,
  useHasRecoveryLink,
} from "./sign-in-links.ts";
import "./profile.css";

/** An avatar needs none: its in-world table gives it a new link at any time. */
export function RecoveryLink(): JSX.Element | null {
  return me.value && !me.value.avatar ? <RecoveryOffer /> : null;
}

function RecoveryOffer(): JSX.Element {
  const exists = useHasRecoveryLink();
  const [made, setMade] = useState<SignInLink>();
  const link = made === newestRecoveryLink.value ? made : undefined;
  const [confirming, setConfirming] = useState(false);
  const { busy, report, run } = useAttempt();

  async function make(): Promise<undefined> {
    // Asked afresh, so that a link saved on another device is never revoked unawares.
    const mustConfirm = !confirming && (await askAboutRecoveryLink());
    if (!mustConfirm) setMade(await makeLink("recovery"));
    setConfirming(mustConfirm);
  }

  return (
    <section class="profile-part" aria-label="Recovery">
      <h3>Recovery link</h3>
      {link ? (
        <>
          <p>Save it now, somewhere private: it is not shown again, and whoever has it can play and host as you.</p>
          <LinkField key={link.url} label="Your recovery link" link={link}>
            <a class="button" download="peril-dice-recovery.txt" href={noteWith(link.url)}>
              Download
            </a>
          </LinkField>
        </>
      ) : (
        <p>
          {exists
            ? "You have made a recovery link. If it is lost, or someone else has seen it, replace it."
            : "Clearing this browser's cookies would cost you your tables. Save a link that brings them back."}
        </p>
      )}
      {confirming && (
        <p class="profile-warning" role="alert">
          The link that you saved before will stop working.
        </p>
      )}
      <div class="profile-row">
        <button type="button" class={link && !confirming ? "quiet" : ""} aria-busy={busy} onClick={() => run(make)}>
          {confirming ? "Yes, replace it" : `${exists ? "Replace my" : "Make a"} recovery link`}
        </button>
        {confirming && (
          <button type="button" onClick={() => setConfirming(false)}>
            Keep it
          </button>
        )}
      </div>
      {report}
    </section>
  );
}

function noteWith(url: string): string {
  const note = `Open this link to sign in to Peril Dice again. Keep it private.\n\n${url}\n`;
  return `data:text/plain;charset=utf-8,${encodeURIComponent(note)}`;
}
