import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { privacyMessages as text } from "../../messages/en/privacy.ts";
import { SECOND_LIFE_PICTURES } from "../../protocol/pictures.ts";
import { COOKIE_DAYS, REPORT_DAYS, UNUSED_DAYS } from "../../protocol/retention.ts";
import type { ServerInfo } from "../../protocol/schemas/service.ts";
import { get } from "../api.ts";
import { useFetch } from "../hooks/use-fetch.ts";
import { LanguageButton } from "../language/LanguageButton.tsx";
import { tags } from "../tags.tsx";
import "./PrivacyPage.css";

export function PrivacyPage(): JSX.Element {
  const { data: server, error } = useFetch(() => get<ServerInfo>("api/server"), []);
  useEffect(() => {
    document.title = text.documentTitle();
  }, []);
  return (
    <main class="privacy">
      <a href="./">{text.back()}</a>
      <div class="language-corner">
        <LanguageButton />
      </div>
      <h1>{text.title()}</h1>
      <p>{text.intro()}</p>
      <Part title={text.contactTitle()}>
        {server && <Contact address={server.contact} />}
        {error && <p role="alert">{error.message}</p>}
      </Part>
      <Part title={text.storedTitle()}>
        <p>{text.player(tags)}</p>
        <p>{text.tables(tags)}</p>
        <p>{text.clubs(tags)}</p>
        <p>{text.avatars(tags)}</p>
        <p>{text.unused({ ...tags, unusedDays: UNUSED_DAYS })}</p>
        <p>{text.reports({ ...tags, reportDays: REPORT_DAYS })}</p>
        <p>{text.moderation(tags)}</p>
      </Part>
      <Part title={text.notStoredTitle()}>
        <p>{text.addresses(tags)}</p>
        <p>{text.passing(tags)}</p>
        <p>{text.outside()}</p>
      </Part>
      <Part title={text.seenTitle()}>
        <p>{text.seenAtTable()}</p>
        <p>{text.seenInClub()}</p>
        <p>{text.seenByOperator()}</p>
        <p>{text.secondLife({ pictureHost: new URL(SECOND_LIFE_PICTURES).host })}</p>
      </Part>
      <Part title={text.deviceTitle()}>
        <p>{text.cookies({ ...tags, cookieDays: COOKIE_DAYS })}</p>
        <p>{text.storage(tags)}</p>
      </Part>
      <Part title={text.choicesTitle()}>
        <p>{text.change(tags)}</p>
        <p>{text.erase(tags)}</p>
        <p>{text.notErased()}</p>
      </Part>
    </main>
  );
}

function Part({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** A web or email address becomes a link. Anything else, such as an avatar's name, stays text. */
function Contact({ address }: { address: string | undefined }): JSX.Element {
  if (!address) return <p>{text.noContact()}</p>;
  const isEmail = /^[^\s@:]+@[^\s@]+$/.test(address);
  const href = /^(https?:\/\/|mailto:)\S+$/i.test(address) ? address : isEmail && `mailto:${address}`;
  const contact = (shown: ComponentChildren): JSX.Element =>
    href ? <a href={href}>{tags.bdi(shown)}</a> : tags.bdi(shown);
  return <p>{text.contact({ address, contact })}</p>;
}
