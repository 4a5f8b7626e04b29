import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isHost } from "../../../game/seats.ts";
import { pictureText as text } from "../../../messages/en/rules-pictures.ts";
import type { TableView } from "../../../protocol/view.ts";
import { storedSignal } from "../../storage.ts";
import { RulesPictures } from "./RulesPictures.tsx";
import "./Welcome.css";

const WELCOMED = {
  classic: storedSignal("peril-welcomed", false),
  vendetta: storedSignal("peril-welcomed-vendetta", false),
};

interface Props {
  view: TableView;
  youId: string | null;
  children: JSX.Element;
}

/** For a device's first visit to a mode in mid-game: the rules in place of `children`, until they join or watch. */
export function Welcome({ view, youId, children }: Props): JSX.Element {
  const { mode } = view.rules;
  const welcomed = WELCOMED[mode];
  const belongs =
    !!view.reservedBy || isHost(view, youId) || [...view.players, ...view.queue].some(({ id }) => id === youId);
  function dismiss(): void {
    welcomed.value = true;
  }
  useEffect(() => {
    if (belongs) dismiss();
  }, [belongs, mode]);
  if (belongs || welcomed.value) return children;
  return (
    <div class="welcome">
      <RulesPictures mode={mode} />
      <button type="button" onClick={dismiss}>
        {text.watch()}
      </button>
    </div>
  );
}
