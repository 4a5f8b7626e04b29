import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DEVICE_LINK_MINUTES } from "../../protocol/links.ts";
import { QrCode } from "../table/display/QrCode.tsx";
import { useAttempt } from "./attempt.tsx";
import { LinkField } from "./LinkField.tsx";
import { makeLink, type SignInLink } from "./sign-in-links.ts";

export function DeviceLink(): JSX.Element {
  const [link, setLink] = useState<SignInLink | "expired">();
  const { busy, report, run } = useAttempt();
  const live = link === "expired" ? undefined : link;
  useEffect(() => {
    const timer = live && setTimeout(() => setLink("expired"), DEVICE_LINK_MINUTES * 60_000);
    return () => clearTimeout(timer);
  }, [live]);

  async function make(): Promise<undefined> {
    setLink(await makeLink("device"));
  }

  return (
    <section class="profile-part" aria-label="Another device">
      <h3>Another device</h3>
      {live ? (
        <>
          <div class="profile-scan">
            <div role="img" aria-label="QR code of the one-time link">
              <QrCode text={live.url} />
            </div>
            <p>
              Scan it with the other device. It works once, within {DEVICE_LINK_MINUTES} minutes. Whoever opens it plays
              as you.
            </p>
          </div>
          <LinkField key={live.url} label="One-time link" link={live} />
        </>
      ) : (
        <p>{link ? "That link has expired." : "Take your seat, tables and record to another phone or computer."}</p>
      )}
      <button type="button" class={live && "quiet"} aria-busy={busy} onClick={() => run(make)}>
        {link ? "Make another link" : "Move to another device"}
      </button>
      {report}
    </section>
  );
}
