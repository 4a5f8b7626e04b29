import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { HOUSE_RULES, type HouseRules } from "../../game/house-rules.ts";
import { homeMessages } from "../../messages/en/home.ts";
import { fullRulesText } from "../../messages/en/teaching.ts";
import { FullRules } from "../table/teaching/FullRules.tsx";

export function HowToPlay(): JSX.Element {
  const [shown, show] = useState<HouseRules["mode"]>("classic");
  return (
    <section>
      <h2>{fullRulesText.title()}</h2>
      <div class="home-modes">
        {HOUSE_RULES.mode.choices.map((mode) => (
          <button key={mode} type="button" aria-pressed={mode === shown} onClick={() => show(mode)}>
            {homeMessages.rulesOf({ mode })}
          </button>
        ))}
      </div>
      <FullRules mode={shown} />
    </section>
  );
}
