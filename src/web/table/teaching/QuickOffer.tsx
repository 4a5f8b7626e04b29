import type { JSX } from "preact";
import { CLASSIC_RULES, type HouseRules, QUICK_RULES } from "../../../game/house-rules.ts";
import { quickOfferText } from "../../../messages/en/teaching.ts";
import { tags } from "../../tags.tsx";
import { CommandButton } from "../controls/CommandButton.tsx";
import type { PlayerControls } from "../controls/player-controls.ts";
import { expectedMinutes } from "./game-length.ts";
import "./QuickOffer.css";

interface Props {
  mode: HouseRules["mode"];
  players: number;
  controls: PlayerControls;
}

/** Offers Quick's other rules, and leaves the mode as it is. */
export function QuickOffer({ mode, players, controls }: Props): JSX.Element {
  const text = quickOfferText[mode];
  const rules = { ...QUICK_RULES, mode };
  const classic = expectedMinutes(players, { ...CLASSIC_RULES, mode });
  const quick = expectedMinutes(players, rules);
  return (
    <div class="quick-offer">
      <p key={players}>{text.lengths({ ...tags, players, classic, quick })}</p>
      <CommandButton busy={!!controls.pending("set_rules")} onClick={() => controls.send({ type: "set_rules", rules })}>
        {text.accept()}
      </CommandButton>
    </div>
  );
}
