import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { liveText } from "../../messages/en/live-display.ts";
import { nightText } from "../../messages/en/night.ts";
import { nightBoardText as text } from "../../messages/en/night-board.ts";
import { displayText } from "../../messages/en/table-display.ts";
import type { NightView } from "../../protocol/schemas/nights.ts";
import { clubLabel } from "../../protocol/text/club-name.ts";
import { isolated } from "../../protocol/text/table-name.ts";
import { BoardLayout } from "../board/BoardLayout.tsx";
import { BoardMessage } from "../board/BoardMessage.tsx";
import { keepAwake } from "../board/keep-awake.ts";
import { useWatchedTable } from "../board/use-watched-table.ts";
import { PagedStandings } from "./board/PagedStandings.tsx";
import { Screen } from "./board/Screen.tsx";
import { useNight } from "./follow-night.ts";
import { tablesPlaying, titleOf } from "./progress.ts";

/** The deciding roll is left in view for this long before the champion is shown. */
const LAST_ROLL_MS = 4000;
const WHOLE_BOARD = { panel: null, codeHidden: true, transparent: false, reactionsHidden: false };

/** A night for a room to watch. It has no controls, and is the same for everyone. */
export function NightBoardPage({ code }: { code: string }): JSX.Element {
  const night = useNight(code, null);
  const view = night.view.value;
  useEffect(keepAwake, []);
  useEffect(() => {
    if (view) document.title = titleOf(view);
  }, [view]);
  const finalCode = useLingering(view?.phase === "final" ? tablesPlaying(view)[0]?.code : undefined);

  const missing = night.missing.value;
  if (missing) return <BoardMessage title={nightText.noSuchNight()} text={missing.message} />;
  if (!view)
    return <BoardMessage title={displayText.brand()} text={night.trouble.value?.message ?? liveText.loading()} />;
  const screen = <Screen night={night} view={view} />;
  return finalCode ? <Final key={finalCode} code={finalCode} view={view} meanwhile={screen} /> : screen;
}

/** Keeps a code for a moment after it has gone. */
function useLingering(code: string | undefined): string | undefined {
  const [last, setLast] = useState(code);
  useEffect(() => {
    const timer = setTimeout(() => setLast(code), code ? 0 : LAST_ROLL_MS);
    return () => clearTimeout(timer);
  }, [code]);
  return code ?? last;
}

/** The final's own board, with the night's standings in place of the table's leaderboard. */
function Final({ code, view, meanwhile }: { code: string; view: NightView; meanwhile: JSX.Element }): JSX.Element {
  const { table, scene } = useWatchedTable(code);
  // The lobby opens as soon as the night gives the table back, and is of no interest here.
  if (!scene || scene.view.phase === "lobby") return meanwhile;
  const title = text.finalTitle({ club: isolated(clubLabel(view.club.name)) });
  return (
    <BoardLayout
      table={table}
      scene={scene}
      options={WHOLE_BOARD}
      title={title}
      ranking={<PagedStandings view={view} />}
    />
  );
}
