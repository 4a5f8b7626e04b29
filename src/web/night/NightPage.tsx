import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { liveText } from "../../messages/en/live-display.ts";
import { nightStandingsText, nightText } from "../../messages/en/night.ts";
import { howText, nightPageText as text } from "../../messages/en/night-page.ts";
import { displayText } from "../../messages/en/table-display.ts";
import { tablePageText } from "../../messages/en/table-page.ts";
import { isOver } from "../../nights/night.ts";
import type { NightView } from "../../protocol/schemas/nights.ts";
import { clubLabel } from "../../protocol/text/club-name.ts";
import { rulesText } from "../../protocol/text/house-rules.ts";
import { tableLabel } from "../../protocol/text/table-name.ts";
import { StatusArt } from "../art/StatusArt.tsx";
import { me } from "../identity.ts";
import { LanguageButton } from "../language/LanguageButton.tsx";
import { PrivacyLink } from "../privacy/PrivacyLink.tsx";
import { clubPath, nightPath, tablePath } from "../routes.ts";
import { InviteCard } from "../table/display/Invite.tsx";
import { RulesPictures } from "../table/teaching/RulesPictures.tsx";
import { Champion } from "./Champion.tsx";
import { Entry } from "./Entry.tsx";
import { mayEnter, tableToPlayAt } from "./entrant.ts";
import { type NightClient, useNight } from "./follow-night.ts";
import { HostPanel, RemoveButton } from "./HostPanel.tsx";
import { Next } from "./Next.tsx";
import { stageOf, tablesPlaying, titleOf, whenOf } from "./progress.ts";
import { Standings } from "./Standings.tsx";
import { takeSeats } from "./take-seat.ts";
import "../table/TablePage.css";
import "./NightPage.css";

/** More than the largest final, so that the line under it shows. */
const TOP = 12;

export interface NightProps {
  night: NightClient;
  view: NightView;
  youId: string | null;
}

export function NightPage({ code }: { code: string }): JSX.Element {
  const night = useNight(code, TOP);
  useEffect(() => takeSeats(night), [night]);
  const view = night.view.value;
  useEffect(() => {
    if (view) document.title = titleOf(view);
  }, [view]);

  const missing = night.missing.value;
  if (view && me.value && !missing) return <OpenNight night={night} view={view} youId={me.value.player?.id ?? null} />;
  return (
    <main class="table-notice">
      <StatusArt kind={missing ? "no_shield" : "title"} />
      <h1>{missing ? nightText.noSuchNight() : displayText.brand()}</h1>
      <p role="status">{(missing ?? night.trouble.value)?.message ?? liveText.loading()}</p>
      {missing && (
        <a class="button primary" href="./">
          {tablePageText.home()}
        </a>
      )}
    </main>
  );
}

function OpenNight(props: NightProps): JSX.Element {
  const { night, view, youId } = props;
  const hosting = !isOver(view) && view.hostIds.some((id) => id === youId);
  const when = view.phase === "open" && whenOf(view);
  return (
    <div class="night-page" data-phase={view.phase}>
      <header>
        <a href="./">{displayText.brand()}</a>
        <a href={clubPath(view.club.code)}>
          <bdi translate={false}>{clubLabel(view.club.name)}</bdi>
        </a>
        <LanguageButton />
        <p class="table-link" role="status">
          {night.trouble.value && liveText.reconnecting()}
        </p>
      </header>
      <main>
        <div class="night-column">
          <div class="night-felt">
            <div class="night-stage">
              <h1 class={view.phase === "finished" ? "sr-only" : undefined}>{stageOf(view)}</h1>
              {when && <p>{when}</p>}
              {view.phase === "finished" ? <Champion view={view} /> : <Next view={view} now={night.now} />}
            </div>
            <Entry {...props} />
          </div>
          {hosting && <HostPanel {...props} />}
          {view.phase === "heat" && <Tables {...props} />}
        </div>
        <div class="night-column night-people">
          <Entrants {...props} hosting={hosting} />
          {mayEnter(view) && (
            <InviteCard path={nightPath(view.code)} heading={text.invite()} ways={text.inviteWays()} />
          )}
        </div>
        {!isOver(view) && <HowItWorks view={view} />}
      </main>
      <footer>
        <PrivacyLink />
      </footer>
    </div>
  );
}

function Tables({ view, youId }: NightProps): JSX.Element | null {
  const tables = tablesPlaying(view);
  const yours = tableToPlayAt(view, youId);
  if (tables.length === 0) return null;
  return (
    <section class="panel" aria-label={text.tables()}>
      <h2>{text.tables()}</h2>
      <ul class="night-tables">
        {tables.map((table) => (
          <li key={table.code}>
            <a class="button" href={tablePath(table.code)}>
              <bdi translate={false}>{tableLabel(table.name)}</bdi>
              <small>{table === yours ? text.yourTable() : text.seatsAt({ count: table.playerIds.length })}</small>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Entrants({ night, view, youId, hosting }: NightProps & { hosting: boolean }): JSX.Element | null {
  if (isOver(view) && view.entrants === 0) return null;
  const heading = view.phase === "open" ? nightText.entrants({ count: view.entrants }) : nightStandingsText.heading();
  const whole = night.top.value === null;

  function toggle(): void {
    night.top.value = whole ? TOP : null;
  }

  return (
    <section class="panel" aria-label={nightStandingsText.heading()}>
      <h2>{heading}</h2>
      {view.entrants > 0 && (
        <Standings
          view={view}
          youId={youId}
          extra={(row) =>
            hosting &&
            row.playerId !== youId &&
            row.status !== "removed" && <RemoveButton night={night} view={view} row={row} />
          }
        />
      )}
      {(whole || view.entrants > view.standings.length) && (
        <button type="button" class="quiet" onClick={toggle}>
          {whole ? text.showFewer() : text.showAll({ count: view.entrants })}
        </button>
      )}
    </section>
  );
}

function HowItWorks({ view }: { view: NightView }): JSX.Element {
  return (
    <section class="panel night-how" aria-label={howText.heading()}>
      <h2>{howText.heading()}</h2>
      <p>{nightText.format(view)}</p>
      <ul class="night-how-list">
        <li>{howText.dealing()}</li>
        <li>{howText.points()}</li>
        <li>{howText.final(view)}</li>
        <li>{howText.absent()}</li>
        <li>{howText.rules({ rules: rulesText(view.rules) })}</li>
      </ul>
      <RulesPictures mode={view.rules.mode} />
    </section>
  );
}
