import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { inWorldPageMessages as text } from "../../messages/en/in-world-page.ts";
import type { KitAnswer } from "../../protocol/schemas/service.ts";
import { get } from "../api.ts";
import { StatusArt } from "../art/StatusArt.tsx";
import { useFetch } from "../hooks/use-fetch.ts";
import { LanguageButton } from "../language/LanguageButton.tsx";
import { tags } from "../tags.tsx";
import { OldTableSteps, OpenSimulatorSteps, SecondLifeSteps, SettingsSteps, UpgradeSteps } from "./Steps.tsx";
import "./in-world.css";

export function InworldPage(): JSX.Element {
  const { data: kit, error } = useFetch(() => get<KitAnswer>("api/kit"), []);
  useEffect(() => {
    document.title = text.documentTitle();
  }, []);
  return (
    <main class="kit">
      <a href="./">{text.back()}</a>
      <div class="language-corner">
        <LanguageButton />
      </div>
      <header>
        <StatusArt kind="title" />
        <h1>{text.title()}</h1>
        <p>{text.intro()}</p>
      </header>
      {error && <p role="alert">{error.message}</p>}
      {kit && <Kit {...kit} />}
    </main>
  );
}

function Kit({ server, allowingLine, texts }: KitAnswer): JSX.Element {
  return (
    <>
      <a class="button primary" href="api/kit/peril-dice-kit.zip" download>
        {text.download()}
      </a>
      <p class="kit-address">{text.address({ ...tags, server })}</p>
      {allowingLine && (
        <section class="panel kit-warning">
          <h2>{text.privateTitle()}</h2>
          <p>{text.privateHint(tags)}</p>
          <pre>{allowingLine}</pre>
        </section>
      )}
      <OpenSimulatorSteps />
      <SecondLifeSteps texts={texts} />
      <SettingsSteps texts={texts} />
      <UpgradeSteps />
      <OldTableSteps texts={texts} />
    </>
  );
}
