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
import { CommandButton } from "./CommandButton.tsx";
import "./HouseRules.css";

interface Props {
  rules: Rules;
  /** A change that is on its way. It is shown as made, and no other is taken meanwhile. */
  pending?: Partial<Rules>;
  /** Leaves out the choice of no turn clock. */
  needsClock?: boolean;
  onChange?: (change: Partial<Rules>) => void;
}

/** Everyone sees the rules. Whoever is given `onChange` can set them. */
export function HouseRules({ rules: current, pending, needsClock, onChange }: Props): JSX.Element {
  const rules = { ...current, ...pending };
  const preset = PRESETS.find((candidate) => sameRules(rules, candidate.rules));
  return (
    <section class="house-rules" aria-label={rulesMenuText.heading()}>
      <div class="house-rules-head">
        <h2>{rulesMenuText.heading()}</h2>
        {onChange ? (
          PRESETS.map(({ name, rules }) => (
            <CommandButton
              key={name}
              busy={!!pending && name === preset?.name}
              disabled={!!pending && name !== preset?.name}
              aria-pressed={name === preset?.name}
              onClick={() => onChange(rules)}
            >
              {presetNames[name]()}
            </CommandButton>
          ))
        ) : (
          <b>{preset ? presetNames[preset.name]() : rulesMenuText.custom()}</b>
        )}
      </div>
      {RULE_NAMES.map((name) =>
        onChange ? (
          <RuleSelect
            key={name}
            name={name}
            rules={rules}
            pending={pending}
            needsClock={needsClock}
            onChange={onChange}
          />
        ) : (
          <p key={name}>
            <span>{ruleText(name, "label", rules)}</span> <b>{ruleText(name, "choice", rules)}</b>
          </p>
        ),
      )}
    </section>
  );
}

function RuleSelect({ name, rules, pending, needsClock, onChange }: Props & { name: RuleName }): JSX.Element {
  const rule: HouseRule = HOUSE_RULES[name];
  const choices = rule.choices.filter((choice) => choice !== 0 || !needsClock);
  // A program may have set a number that is not on the list.
  const values = choices.includes(rules[name])
    ? choices
    : [...choices, rules[name]].sort((a, b) => Number(a) - Number(b));

  // A disabled select would lose the focus at each press of an arrow key.
  function choose({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    if (pending) select.value = String(rules[name]);
    else onChange?.({ [name]: values[select.selectedIndex] });
  }

  return (
    <label aria-busy={!!pending && name in pending}>
      <span>{ruleText(name, "label", rules)}</span>
      <select value={rules[name]} aria-disabled={!!pending} onChange={choose}>
        {values.map((value) => (
          <option key={value} value={value}>
            {ruleText(name, "choice", { ...rules, [name]: value })}
          </option>
        ))}
      </select>
    </label>
  );
}
