import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { HOUSE_RULES, type HouseRule, type HouseRules, QUICK_RULES, RULE_NAMES } from "../../../game/house-rules.ts";
import { planText as text } from "../../../messages/en/club-menu.ts";
import { PLAN_RANGES, USUAL_BREAK_SECONDS } from "../../../nights/night.ts";
import type { NightView, PlanRequest } from "../../../protocol/schemas/nights.ts";
import { durationText } from "../../../protocol/text/captions.ts";
import { rulesText, ruleText } from "../../../protocol/text/house-rules.ts";
import { post } from "../../api.ts";
import { leaveFor } from "../../leave-for.ts";
import { nightPath } from "../../routes.ts";
import { clubApi } from "../addresses.ts";
import { onSubmit, type TabProps } from "./tab.tsx";

const BREAKS = [0, 15, 30, 60, 120, 300, 600, 900];
const USUAL_HOUR = 20;

export function PlanTab({ club, run }: TabProps): JSX.Element {
  const [timed, setTimed] = useState(true);
  const [localTime, setLocalTime] = useState(nextEvening);
  const [plan, setPlan] = useState({
    heats: 3,
    tableSize: 6,
    breakSeconds: USUAL_BREAK_SECONDS,
    weekly: false,
    rules: QUICK_RULES,
  });
  const change = (part: Partial<typeof plan>): void => setPlan({ ...plan, ...part });

  async function submit(): Promise<void> {
    const startsAt = timed ? new Date(localTime).getTime() : null;
    if (Number.isNaN(startsAt)) throw new Error(text.timeMissing());
    if (startsAt !== null && startsAt < club.now) throw new Error(text.timePast());
    const request: PlanRequest = { ...plan, startsAt, weekly: timed && plan.weekly };
    const night = await post<NightView>(`${clubApi(club.code)}/nights`, request);
    await leaveFor(nightPath(night.code));
  }

  const numberText = (value: number): string => text.number({ value });
  return (
    <form class="club-form" onSubmit={onSubmit(() => run(submit))} noValidate>
      <fieldset class="club-choice" aria-label={text.when()}>
        {[true, false].map((value) => (
          <label key={value}>
            <input type="radio" name="timed" checked={timed === value} onChange={() => setTimed(value)} />
            {value ? text.atTime() : text.byHand()}
          </label>
        ))}
      </fieldset>
      {timed && (
        <>
          <label>
            {text.startsAt()}
            <input type="datetime-local" value={localTime} onInput={(e) => setLocalTime(e.currentTarget.value)} />
          </label>
          <label class="host-option">
            <input
              type="checkbox"
              checked={plan.weekly}
              onChange={(e) => change({ weekly: e.currentTarget.checked })}
            />
            {text.weekly()}
          </label>
          {plan.weekly && <p class="host-hint">{text.weeklyZone({ zone: club.timeZone.replaceAll("_", " ") })}</p>}
        </>
      )}
      <div class="club-selects">
        <Select
          label={text.heats()}
          values={everyNumberIn(PLAN_RANGES.heats)}
          value={plan.heats}
          textOf={numberText}
          onChange={(heats) => change({ heats })}
        />
        <Select
          label={text.tableSize()}
          values={everyNumberIn(PLAN_RANGES.tableSize)}
          value={plan.tableSize}
          textOf={numberText}
          onChange={(tableSize) => change({ tableSize })}
        />
        <Select
          label={text.break()}
          values={BREAKS}
          value={plan.breakSeconds}
          textOf={(seconds) => (seconds === 0 ? text.noBreak() : durationText(seconds))}
          onChange={(breakSeconds) => change({ breakSeconds })}
        />
      </div>
      <p class="host-hint">{text.summary({ heats: plan.heats, tableSize: plan.tableSize })}</p>
      <Rules rules={plan.rules} onChange={(rules) => change({ rules })} />
      <div class="club-submit">
        <button type="submit" class="primary">
          {text.submit()}
        </button>
      </div>
    </form>
  );
}

function Rules({ rules, onChange }: { rules: HouseRules; onChange(rules: HouseRules): void }): JSX.Element {
  return (
    <details class="club-rules">
      <summary>
        <b>{text.rules()}</b> <span class="host-hint">{rulesText(rules)}</span>
      </summary>
      <div class="club-selects">
        {RULE_NAMES.map((name) => {
          const { choices }: HouseRule = HOUSE_RULES[name];
          return (
            <Select
              key={name}
              label={ruleText(name, "label", rules)}
              // A night's games always have a turn clock.
              values={choices.filter((value) => name !== "turnSeconds" || value !== 0)}
              value={rules[name]}
              textOf={(value) => ruleText(name, "choice", { ...rules, [name]: value })}
              onChange={(value) => onChange({ ...rules, [name]: value })}
            />
          );
        })}
      </div>
    </details>
  );
}

interface SelectProps<Value> {
  label: string;
  values: Value[];
  value: Value;
  textOf(value: Value): string;
  onChange(value: Value): void;
}

function Select<Value extends string | number>(props: SelectProps<Value>): JSX.Element {
  const { label, values, textOf, onChange } = props;
  return (
    <label>
      {label}
      <select
        value={props.value}
        onChange={(event) => onChange(values[event.currentTarget.selectedIndex] ?? props.value)}
      >
        {values.map((value) => (
          <option key={value} value={value}>
            {textOf(value)}
          </option>
        ))}
      </select>
    </label>
  );
}

function everyNumberIn({ min, max }: { min: number; max: number }): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

/** As a `datetime-local` field holds it. */
function nextEvening(): string {
  const now = new Date();
  const day = now.getDate() + (now.getHours() < USUAL_HOUR ? 0 : 1);
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), day, USUAL_HOUR)).toISOString().slice(0, 16);
}
