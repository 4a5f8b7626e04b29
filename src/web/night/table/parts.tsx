import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { isPlaying } from "../../../game/table.ts";
import { entrantText, nightStandingsText, stageText } from "../../../messages/en/night.ts";
import { nightTableText as text } from "../../../messages/en/night-table.ts";
import { isOver } from "../../../nights/night.ts";
import type { NightView } from "../../../protocol/schemas/nights.ts";
import type { PlayerView, TableView } from "../../../protocol/view.ts";
import { useAction } from "../../hooks/use-action.ts";
import type { TableClient } from "../../live/table-client.ts";
import { nightPath, tablePath } from "../../routes.ts";
import { CommandButton } from "../../table/controls/CommandButton.tsx";
import { gainOf, hasPoints, mayEnter, outText, rowOf, situationOf, standingOf, tableToPlayAt } from "../entrant.ts";
import type { NightClient } from "../follow-night.ts";
import { Next } from "../Next.tsx";
import { tablesPlaying } from "../progress.ts";
import { Standings } from "../Standings.tsx";
import "./parts.css";

interface Props {
  /** The night's. */
  code: string;
  night: NightClient;
  table: TableClient;
  /** The night has given the table back. */
  released: ReadonlySignal<boolean>;
}

/** In the header: which heat this is and how the player stands, as the way to the night's page. */
export function NightLink({ code, night, table }: Props): JSX.Element {
  const view = night.view.value;
  const standing = view && standingText(view, table.youId.value);
  return (
    <a class="night-link" href={nightPath(code)} data-standing={!!standing || undefined}>
      {standing ?? (view?.phase === "heat" ? stageText.heat(view) : stageText[view?.phase ?? "open"]())}
    </a>
  );
}

function standingText(view: NightView, youId: string | null): string | null {
  const row = rowOf(view, youId);
  return view.phase === "heat" && row && hasPoints(view) ? text.heatAndStanding({ ...view, ...row }) : null;
}

/** Between games, in place of the invitation and the house rules. */
export function NightLobby({ night, table }: Props): JSX.Element | null {
  const view = night.view.value;
  return (
    view && (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else that a keyboard can reach
      <section class="table-lobby" tabIndex={0} aria-label={nightStandingsText.heading()}>
        <div class="night-lobby">
          <h2>{nightStandingsText.heading()}</h2>
          <Standings view={view} youId={table.youId.value} />
        </div>
      </section>
    )
  );
}

/** In the results: what this game has done for the player. */
export function NightResult({ night, table }: Props): JSX.Element | null {
  const view = night.view.value;
  const youId = table.youId.value;
  const here = table.view.value;
  const played = view?.tables.some(
    ({ code, game, playerIds }) =>
      code === here?.code && game === here.lastGame?.number && playerIds.includes(youId ?? ""),
  );
  const gain = view && played && gainOf(view, youId);
  return gain ? (
    <p class="night-result" role="status">
      <b>{gain}</b> <span>{standingOf(view, youId)}</span>
    </p>
  ) : null;
}

/** In the HUD, for whoever has no move to make at this table. */
export function NightActions(props: Props & { view: TableView; you: PlayerView | undefined }): JSX.Element {
  const { code, night, table, view, you } = props;
  const returning = useAction();
  const now = night.view.value;
  const youId = table.youId.value;
  const playedFor = !!you && !you.out && view.absent.includes(you.id);
  const absent = playedFor || (!!now && !isOver(now) && rowOf(now, youId)?.status === "absent");
  if (absent) {
    return (
      <div class="hud-actions">
        <p class="hud-prompt" role="alert">
          {returning.error ?? (playedFor ? entrantText.absentInGame() : entrantText.absent())}
        </p>
        <CommandButton
          class="primary"
          busy={returning.busy}
          onClick={() => returning.run(() => night.send({ type: "enter" }))}
        >
          {entrantText.back()}
        </CommandButton>
      </div>
    );
  }
  const seat = now && tableToPlayAt(now, youId);
  const elsewhere = seat && seat.code !== view.code ? seat : undefined;
  return (
    <div class="hud-actions night-hud">
      <div class="hud-prompt">{now && <Prompt {...props} now={now} out={!!you && isPlaying(view)} />}</div>
      <a class={elsewhere ? "button primary" : "button"} href={elsewhere ? tablePath(elsewhere.code) : nightPath(code)}>
        {elsewhere ? text.yourTable() : wayOutText(now, view, youId)}
      </a>
    </div>
  );
}

function Prompt({ now, out, night, table, released }: Props & { now: NightView; out: boolean }): JSX.Element {
  const youId = table.youId.value;
  if (released.value && !isOver(now)) return <p>{text.released()}</p>;
  if (out) return <p>{outText(now)}</p>;
  // Someone who is only watching needs to know why, more than how many tables are left.
  const dealt = now.tables.some(({ playerIds }) => playerIds.includes(youId ?? ""));
  const row = rowOf(now, youId);
  const sidelined = row && !isOver(now) && (row.status !== "in" || (!dealt && !now.upNext));
  return sidelined ? <p>{situationOf(now, youId)}</p> : <Next view={now} now={night.now} />;
}

function wayOutText(night: NightView | null, here: TableView, youId: string | null): string {
  if (night?.phase === "finished") return text.seeChampion();
  if (!night || isOver(night)) return text.backToNight();
  if (!rowOf(night, youId) && mayEnter(night)) return text.enter();
  return tablesPlaying(night).some(({ code }) => code !== here.code) ? text.otherTables() : text.night();
}
