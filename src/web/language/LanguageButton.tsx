import type { JSX } from "preact";
import { shellMessages } from "../../messages/en/shell.ts";
import { useLazy } from "../hooks/use-lazy.ts";
import "./LanguageButton.css";

/** A globe, which a visitor can find without reading a word of the page. */
export function LanguageButton(): JSX.Element {
  const { module, failed, open, close } = useLazy(() => import("./LanguageDialog.tsx"));
  return (
    <>
      <button
        type="button"
        class="language-button"
        title={shellMessages.language()}
        aria-haspopup="dialog"
        onClick={open}
      />
      {failed && <span role="alert">{shellMessages.pageFailed()}</span>}
      {module && <module.LanguageDialog onClose={close} />}
    </>
  );
}
