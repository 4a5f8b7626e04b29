import type { JSX } from "preact";
import { pictureText as text } from "../../../messages/en/table-page.ts";
import { useLazy } from "../../hooks/use-lazy.ts";

export function RulesButton(): JSX.Element {
  const { module, failed, open, close } = useLazy(() => import("./RulesDialog.tsx"));
  return (
    <>
      <button type="button" class="rules-button" aria-label={text.label()} aria-haspopup="dialog" onClick={open}>
        ?
      </button>
      {failed && <span role="alert">{text.failed()}</span>}
      {module && <module.RulesDialog onClose={close} />}
    </>
  );
}
