import type { JSX } from "preact";
import { liveText } from "../../../messages/en/live-display.ts";
import { nightText } from "../../../messages/en/night.ts";
import { nightBoardText as text } from "../../../messages/en/night-board.ts";
import type { NightView } from "../../../protocol/schemas/nights.ts";
import { clubLabel } from "../../../protocol/text/club-name.ts";
import { StatusArt } from "../../art/StatusArt.tsx";
import { Champion } from "../Champion.tsx";
import { mayEnter } from "../entrant.ts";
import type { NightClient } from "../follow-night.ts";
import { Next } from "../Next.tsx";
import { stageOf, whenOf } from "../progress.ts";
import { PagedStandings } from "./PagedStandings.tsx";
import { TableGrid } from "./TableGrid.tsx";
import { WayIn } from "./WayIn.tsx";
import "./Screen.css";
import "./Poster.css";

interface Props {
  night: NightClient;
  view: NightView;
}

/** The board at every stage but the final's game. */
export function Screen({ night, view }: Props): JSX.Element {
  const live = !night.trouble.value;
  const playing = view.phase === "heat" || view.phase === "final";
  return (
    <main class="night-wall" data-phase={view.phase}>
      <header>
        <h1>
          <bdi translate={false}>{clubLabel(view.club.name)}</bdi>
        </h1>
        {playing && <h2>{stageOf(view)}</h2>}
        {playing && <Next view={view} now={night.now} />}
      </header>
      <div class="wall-alerts" role="status">
        {!live && <p>{liveText.reconnecting()}</p>}
      </div>
      <div class="night-wall-felt">{playing ? <TableGrid view={view} /> : <Centre night={night} view={view} />}</div>
      <div class="night-wall-side">
        <PagedStandings view={view} />
        {playing && mayEnter(view) && <WayIn code={view.code} live={live} heading={text.scanLate()} />}
        {view.nextCode && <WayIn code={view.nextCode} live={live} heading={text.scanNextWeek()} />}
      </div>
    </main>
  );
}

function Centre({ night, view }: Props): JSX.Element {
  if (view.phase === "finished") return <Champion view={view} />;
  const open = view.phase === "open";
  return (
    <div class="night-poster">
      {open && mayEnter(view) ? (
        <WayIn code={view.code} live={!night.trouble.value} heading={text.scan()} />
      ) : (
        <div class="night-poster-art">
          <StatusArt kind={open ? "title" : "no_shield"} />
        </div>
      )}
      <div class="night-poster-words">
        <h2>{stageOf(view)}</h2>
        {open && <p>{whenOf(view)}</p>}
        <Next view={view} now={night.now} />
        {open && <p>{mayEnter(view) ? nightText.format(view) : text.full()}</p>}
      </div>
    </div>
  );
}
