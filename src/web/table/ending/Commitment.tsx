import type { JSX } from "preact";
import { commitmentText } from "../../../messages/en/commitment.ts";
import type { TableView } from "../../../protocol/view.ts";
import { useLazy } from "../../hooks/use-lazy.ts";
import { tags } from "../../tags.tsx";
import "./Commitment.css";

/** The start of this game's commitment, which players know as its seal. It opens the whole, with an explanation. */
export function Commitment({ view }: { view: TableView }): JSX.Element {
  const { module, open, close } = useLazy(() => import("./DiceDialog.tsx"));
  return (
    <>
      <button type="button" class="quiet commitment" aria-haspopup="dialog" onClick={open}>
        {commitmentText.sealed({ ...tags, start: view.commitment.slice(0, 16) })}
      </button>
      {module && <module.SealedDiceDialog view={view} onClose={close} />}
    </>
  );
}
