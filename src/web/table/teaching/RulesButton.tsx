import type { JSX } from "preact";
import type { HouseRules } from "../../../game/house-rules.ts";
import { pictureText as text } from "../../../messages/en/rules-pictures.ts";
import { useLazy } from "../../hooks/use-lazy.ts";

export function RulesButton({ mode }: { mode: HouseRules["mode"] }): JSX.Element {
  const { module, failed, open, close } = useLazy(() => import("./RulesDialog.tsx"));
  return (
    <>
      <button type="button" class="rules-button" aria-label={text.label()} aria-haspopup="dialog" onClick={open}>
        ?
      </button>
      {failed && <span role="alert">{text.failed()}</span>}
      {module && <module.RulesDialog mode={mode} onClose={close} />}
    </>
  );
}
