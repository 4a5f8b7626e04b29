import type { JSX } from "preact";
import { clubText, nextNightText as text } from "../../messages/en/club-page.ts";
import type { ClubView } from "../../protocol/schemas/clubs.ts";
import type { NightSummary } from "../../protocol/schemas/nights.ts";
import { rulesText } from "../../protocol/text/house-rules.ts";
import { StatusArt } from "../art/StatusArt.tsx";
import { nightPath } from "../routes.ts";
import "./NextNight.css";

interface Props {
  club: ClubView;
  /** Given for a host. */
  onPlan: (() => void) | undefined;
}

export function NextNight({ club: { nights, now }, onPlan }: Props): JSX.Element {
  const [night, ...later] = nights;
  const underWay = night !== undefined && night.phase !== "open";
  return (
    <section class="club-night" aria-labelledby="next-night" data-live={underWay || undefined}>
      <div class="club-night-top">
        <h2 id="next-night">{underWay ? text.underWay() : text.heading()}</h2>
        {night?.phase === "open" && night.startsAt !== null && <p>{timeLeftText(night.startsAt - now)}</p>}
      </div>
      {night ? <NightDetails night={night} /> : <NoNight onPlan={onPlan} />}
      {later.length > 0 && (
        <>
          <h3>{text.later()}</h3>
          <ul class="club-night-later">
            {later.map((other) => (
              <li key={other.code}>
                <a href={nightPath(other.code)}>{shortTitle(other)}</a>
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

function NoNight({ onPlan }: Pick<Props, "onPlan">): JSX.Element {
  return (
    <>
      <div class="club-night-when">
        <StatusArt kind="title" />
        <p>
          <b>{text.none()}</b> {onPlan ? text.noneForHost() : text.noneForGuest()}
        </p>
      </div>
      {onPlan && (
        <button type="button" class="primary" aria-haspopup="dialog" onClick={onPlan}>
          {clubText.planNight()}
        </button>
      )}
    </>
  );
}

function NightDetails({ night }: { night: NightSummary }): JSX.Element {
  const { code, phase, startsAt } = night;
  return (
    <>
      <When night={night} />
      <div class="club-night-ways">
        <a class="button primary" href={nightPath(code)}>
          {phase === "open" ? text.enter() : text.follow()}
        </a>
        {phase === "open" && startsAt !== null && (
          <a class="button" href={`api/nights/${code}/calendar.ics`} download>
            {text.calendar()}
          </a>
        )}
      </div>
      <ul class="club-night-facts">
        {phase === "open" && <li>{text.entrants(night)}</li>}
        <li>{text.format(night)}</li>
        <li>{text.tableSize(night)}</li>
        {night.weekly && <li>{text.weekly()}</li>}
      </ul>
      <p class="club-hint">{text.rules({ rules: rulesText(night.rules) })}</p>
    </>
  );
}

function When({ night }: { night: NightSummary }): JSX.Element {
  if (night.phase !== "open" || night.startsAt === null) {
    return (
      <div class="club-night-when">
        <StatusArt kind={night.phase === "final" ? "victory" : "title"} />
        <p>
          <b>{night.phase === "open" ? text.unscheduled() : shortTitle(night)}</b>{" "}
          {night.phase === "open" ? text.unscheduledHint() : text.entrants(night)}
        </p>
      </div>
    );
  }
  const at = new Date(night.startsAt);
  return (
    <div class="club-night-when">
      <div class="club-night-leaf" aria-hidden="true">
        <small>{text.month({ at })}</small>
        {text.dayOfMonth({ at })}
      </div>
      <time dateTime={at.toISOString()}>
        <b>{text.day({ at })}</b> {text.time({ at })}
      </time>
    </div>
  );
}

function shortTitle({ phase, heat, heats, startsAt }: NightSummary): string {
  if (phase === "final") return text.final();
  if (phase === "heat") return text.heat({ heat, heats });
  return startsAt === null ? text.unscheduledLater() : text.dayAndTime({ at: new Date(startsAt) });
}

function timeLeftText(ms: number): string {
  const minutes = Math.round(ms / 60_000);
  if (minutes < 1) return text.due();
  if (minutes < 90) return text.inMinutes({ count: minutes });
  const hours = Math.round(minutes / 60);
  return hours < 36 ? text.inHours({ count: hours }) : text.inDays({ count: Math.round(hours / 24) });
}
