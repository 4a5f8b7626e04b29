import type { JSX } from "preact";
import { notFoundMessages as text } from "../messages/en/not-found.ts";
import { StatusArt } from "./art/StatusArt.tsx";
import { LanguageButton } from "./language/LanguageButton.tsx";
import "./profile/profile.css";

export function NotFoundPage(): JSX.Element {
  return (
    <main class="claim panel">
      <div class="language-corner">
        <LanguageButton />
      </div>
      <StatusArt kind="no_shield" />
      <h1>{text.title()}</h1>
      <p>{text.hint()}</p>
      <a class="button primary" href="./">
        {text.home()}
      </a>
    </main>
  );
}
