import type { JSX } from "preact";
import { fullRulesText } from "../../messages/en/teaching.ts";
import { FullRules } from "../table/teaching/FullRules.tsx";

export function HowToPlay(): JSX.Element {
  return (
    <section>
      <h2>{fullRulesText.title()}</h2>
      <FullRules />
    </section>
  );
}
