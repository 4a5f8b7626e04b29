import type { JSX } from "preact";
import { fullRulesText as text } from "../../../messages/en/teaching.ts";
import { RulesPictures } from "./RulesPictures.tsx";

export function FullRules(): JSX.Element {
  return <RulesPictures details={[text.pick(), text.pass(), text.hit()]} />;
}
