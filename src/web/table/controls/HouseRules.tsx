import type { JSX } from "preact";
import {
  HOUSE_RULES,
  type HouseRule,
  PRESETS,
  RULE_NAMES,
  type RuleName,
  type HouseRules as Rules,
  sameRules,
} from "../../../game/house-rules.ts";
import { presetNames } from "../../../messages/en/house-rules.ts";
import { rulesMenuText } from "../../../messages/en/table-page.ts";
import { ruleText } from "../../../protocol/text/house-rules.ts";
import "./HouseRules.css";

interface Props {
  rules: Rules;
  onChange?: (change: Partial<Rules>) => void;
}

/** Everyone sees the rules. Whoever is given `onChange` can set them. */
export function HouseRules({ rules, onChange }: Props): JSX.Element {
  const preset = PRESETS.find((candidate) => sameRules(rules, candidate.rules));
  return (
    <section class="house-rules" aria-label={rulesMenuText.heading()}>
      <div class="house-rules-head">
        <h2>{rulesMenuText.heading()}</h2>
        {onChange ? (
          PRESETS.map(({ name, rules }) => (
            <button key={name} type="button" aria-pressed={name === preset?.name} onClick={() => onChange(rules)}>
              {presetNames[name]()}
            </button>
          ))
        ) : (
          <b>{preset ? presetNames[preset.name]() : rulesMenuText.custom()}</b>
        )}
      </div>
      {RULE_NAMES.map((name) =>
        onChange ? (
          <RuleSelect key={name} name={name} rules={rules} onChange={onChange} />
        ) : (
          <p key={name}>
            <span>{ruleText(name, "label", rules)}</span> <b>{ruleText(name, "choice", rules)}</b>
          </p>
        ),
      )}
    </section>
  );
}

function RuleSelect({ name, rules, onChange }: Required<Props> & { name: RuleName }): JSX.Element {
  const { choices }: HouseRule = HOUSE_RULES[name];
  // A program may have set a number that is not on the list.
  const values = choices.includes(rules[name])
    ? choices
    : [...choices, rules[name]].sort((a, b) => Number(a) - Number(b));
  return (
    <label>
      <span>{ruleText(name, "label", rules)}</span>
      <select value={rules[name]} onChange={(event) => onChange({ [name]: values[event.currentTarget.selectedIndex] })}>
        {values.map((value) => (
          <option key={value} value={value}>
            {ruleText(name, "choice", { ...rules, [name]: value })}
          </option>
        ))}
      </select>
    </label>
  );
}
