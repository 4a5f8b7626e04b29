import type { JSX } from "preact";
import { CLASSIC_RULES, QUICK_RULES } from "../../../game/house-rules.ts";
import { quickOfferText as text } from "../../../messages/en/teaching.ts";
import { tags } from "../../tags.tsx";
import { CommandButton } from "../controls/CommandButton.tsx";
import type { PlayerControls } from "../controls/player-controls.ts";
import { expectedMinutes } from "./game-length.ts";
import "./QuickOffer.css";

export function QuickOffer({ players, controls }: { players: number; controls: PlayerControls }): JSX.Element {
  const classic = expectedMinutes(players, CLASSIC_RULES);
  const quick = expectedMinutes(players, QUICK_RULES);
  return (
    <div class="quick-offer">
      <p key={players}>{text.lengths({ ...tags, players, classic, quick })}</p>
      <CommandButton
        busy={!!controls.pending("set_rules")}
        onClick={() => controls.send({ type: "set_rules", rules: QUICK_RULES })}
      >
        {text.accept()}
      </CommandButton>
    </div>
  );
}
