import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { deviceLinkMessages as text } from "../../messages/en/profile.ts";
import { DEVICE_LINK_MINUTES } from "../../protocol/links.ts";
import { useAction } from "../hooks/use-action.ts";
import { QrCode } from "../table/display/QrCode.tsx";
import { ActionResult } from "./ActionResult.tsx";
import { LinkField, makeLink, type SignInLink } from "./sign-in-link.tsx";

export function DeviceLink(): JSX.Element {
  const [link, setLink] = useState<SignInLink | "expired">();
  const { busy, error, run } = useAction();
  const validLink = link === "expired" ? undefined : link;
  useEffect(() => {
    const timer = validLink && setTimeout(() => setLink("expired"), DEVICE_LINK_MINUTES * 60_000);
    return () => clearTimeout(timer);
  }, [validLink]);

  async function make(): Promise<void> {
    setLink(await makeLink("device"));
  }

  return (
    <section class="profile-part" aria-label={text.title()}>
      <h3>{text.title()}</h3>
      {validLink ? (
        <>
          <div class="profile-scan">
            <div role="img" aria-label={text.qrCode()}>
              <QrCode text={validLink.url} />
            </div>
            <p>{text.scan({ minutes: DEVICE_LINK_MINUTES })}</p>
          </div>
          <LinkField key={validLink.url} label={text.field()} link={validLink} />
        </>
      ) : (
        <p>{link ? text.expired() : text.hint()}</p>
      )}
      <button type="button" class={validLink && "quiet"} aria-busy={busy} onClick={() => run(make)}>
        {link ? text.makeAnother() : text.make()}
      </button>
      <ActionResult error={error} />
    </section>
  );
}
