import type { JSX } from "preact";
import type { HouseRules } from "../../../game/house-rules.ts";
import { fullRulesText as text } from "../../../messages/en/teaching.ts";
import { RulesPictures } from "./RulesPictures.tsx";

export function FullRules({ mode }: { mode: HouseRules["mode"] }): JSX.Element {
  return <RulesPictures mode={mode} details={[text.pick(), text.pass(), text.hit()]} />;
}
