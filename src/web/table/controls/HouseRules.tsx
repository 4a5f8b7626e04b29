import type { JSX } from "preact";
import { CLASSIC_RULES, QUICK_RULES, type HouseRules as Rules, sameRules } from "../../../game/house-rules.ts";
import { durationText } from "../../../protocol/text/captions.ts";
import "./HouseRules.css";

type Value = Rules[keyof Rules];

const PRESETS = Object.entries({ Classic: CLASSIC_RULES, Quick: QUICK_RULES });
const TURN_SECONDS = [5, 10, 15, 20, 30, 45, 60, 90, 120, 300, 600, 900, 1800, 3600];
const WORDS: Partial<Record<Value, string>> = { turns: "in turn", together: "all at once" };

interface Props {
  rules: Rules;
  onChange?: (change: Partial<Rules>) => void;
}

/** Everyone sees the rules. Whoever is given `onChange` can set them. */
export function HouseRules({ rules, onChange }: Props): JSX.Element {
  // A program may have set a time that is not on the list.
  const times = [...new Set([0, ...TURN_SECONDS, rules.turnSeconds])].sort((a, b) => a - b);
  const options: [keyof Rules, string, Value[]][] = [
    ["lives", "Lives", [1, 2, 3]],
    ["pace", "Pace", ["classic", "brisk", "instant"]],
    ["picking", "Picking", ["turns", "together"]],
    ["turnSeconds", "Turn time", times],
    ["onTimeout", "Out of time", ["eliminate", "autoplay"]],
  ];
  return (
    <section class="house-rules" aria-label="House rules">
      <div class="house-rules-head">
        <h2>House rules</h2>
        {onChange ? (
          PRESETS.map(([name, preset]) => (
            <button key={name} type="button" aria-pressed={sameRules(rules, preset)} onClick={() => onChange(preset)}>
              {name}
            </button>
          ))
        ) : (
          <b>{PRESETS.find(([, preset]) => sameRules(rules, preset))?.[0] ?? "Custom"}</b>
        )}
      </div>
      {options.map(([rule, label, values]) =>
        onChange ? (
          <label key={rule}>
            <span>{label}</span>
            <select
              value={rules[rule]}
              onChange={(event) => onChange({ [rule]: values[event.currentTarget.selectedIndex] })}
            >
              {values.map((value) => (
                <option key={value} value={value}>
                  {wordsFor(rule, value)}
                </option>
              ))}
            </select>
          </label>
        ) : (
          <p key={rule}>
            <span>{label}</span> <b>{wordsFor(rule, rules[rule])}</b>
          </p>
        ),
      )}
    </section>
  );
}

function wordsFor(rule: keyof Rules, value: Value): string {
  if (rule !== "turnSeconds") return WORDS[value] ?? String(value);
  const seconds = Number(value);
  return seconds === 0 ? "off" : durationText(seconds);
}
