import type { JSX } from "preact";
import { currentLanguage } from "../../messages/current-language.ts";
import { shellMessages } from "../../messages/en/shell.ts";
import { LANGUAGE_COOKIE, LANGUAGE_NAMES, REAL_LANGUAGES, type RealLanguage } from "../../messages/languages.ts";
import { COOKIE_DAYS } from "../../protocol/retention.ts";
import "./LanguageChoices.css";

export function LanguageChoices(): JSX.Element {
  return (
    <fieldset class="language-choices" aria-label={shellMessages.language()} translate={false}>
      {REAL_LANGUAGES.map((language) => (
        <button
          key={language}
          type="button"
          lang={language}
          class={language === currentLanguage() ? "primary" : undefined}
          aria-pressed={language === currentLanguage()}
          onClick={() => reloadIn(language)}
        >
          {LANGUAGE_NAMES[language]}
        </button>
      ))}
    </fieldset>
  );
}

/** The address outranks the cookie, so it names a language only where no cookie can be kept. */
function reloadIn(language: RealLanguage): void {
  const address = new URL(location.href);
  if (keepInCookie(language)) address.searchParams.delete("lang");
  else address.searchParams.set("lang", language);
  // Going to an address that has a hash, as a sign-in link does, might not load it again.
  history.replaceState(history.state, "", address);
  location.reload();
}

/** False if the browser refused it. */
function keepInCookie(language: RealLanguage): boolean {
  const cookie = `${LANGUAGE_COOKIE}=${language}`;
  const { pathname } = new URL(document.baseURI);
  // biome-ignore lint/suspicious/noDocumentCookie: plain http has no cookieStore
  document.cookie = `${cookie}; path=${pathname}; max-age=${COOKIE_DAYS * 24 * 60 * 60}; samesite=lax`;
  return document.cookie.split("; ").includes(cookie);
}
