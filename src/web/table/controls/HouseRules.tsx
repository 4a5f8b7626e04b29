import type { JSX } from "preact";
import type { HouseRules as Rules } from "../../../game/house-rules.ts";
import "./HouseRules.css";

const OPTIONS = [
  { rule: "lives", label: "Lives", values: [1, 2, 3] },
  { rule: "pace", label: "Pace", values: ["classic", "brisk", "instant"] },
] as const;

/** Everyone sees the rules. Whoever is given `onChange` can set them. */
export function HouseRules({
  rules,
  onChange,
}: {
  rules: Rules;
  onChange?: (change: Partial<Rules>) => void;
}): JSX.Element {
  return (
    <section class="house-rules" aria-label="House rules">
      <h2>House rules</h2>
      {OPTIONS.map(({ rule, label, values }) =>
        onChange ? (
          <label key={rule}>
            {label}
            <select
              value={rules[rule]}
              onChange={(event) => onChange({ [rule]: values[event.currentTarget.selectedIndex] })}
            >
              {values.map((value) => (
                <option key={value}>{value}</option>
              ))}
            </select>
          </label>
        ) : (
          <p key={rule}>
            {label} <b>{rules[rule]}</b>
          </p>
        ),
      )}
    </section>
  );
}
