import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Profile } from "../../../game/table.ts";
import { reportText as text } from "../../../messages/en/report-dialog.ts";
import type { LeaderboardRow } from "../../../protocol/schemas/leaderboards.ts";
import type { NewReport } from "../../../protocol/schemas/operator.ts";
import { playerLabel } from "../../../protocol/text/labels.ts";
import { tableLabel } from "../../../protocol/text/table-name.ts";
import type { TableView } from "../../../protocol/view.ts";
import { post } from "../../api.ts";
import { Portrait } from "../../art/Portrait.tsx";
import { useAction } from "../../hooks/use-action.ts";
import { useModal } from "../../hooks/use-modal.ts";
import { Name } from "../display/Name.tsx";
import "./ReportDialog.css";

export interface Reportable {
  view: TableView;
  youId: string | null;
  /** The leaderboard, as far as the page shows it. */
  rows: LeaderboardRow[] | null;
}

export function ReportDialog({ onClose, ...shown }: Reportable & { onClose(): void }): JSX.Element {
  const heading = useId();
  // Fixed when it opens, so that no row moves under a finger and a troll cannot leave the list.
  const [people] = useState(() => peopleIn(shown));
  const [sent, setSent] = useState<string[]>([]);
  const { done, error, run } = useAction();
  const { code, name: tableName } = shown.view;

  function button(report: NewReport, label: string): JSX.Element {
    const key = JSON.stringify(report);
    const reported = sent.includes(key);
    async function send(): Promise<string> {
      await post(`api/tables/${code}/reports`, report);
      setSent((keys) => [...keys, key]);
      return text.sent();
    }
    return (
      <button
        type="button"
        aria-label={reported ? undefined : label}
        aria-disabled={reported}
        onClick={() => reported || run(send)}
      >
        {reported ? text.reported() : report.about === "picture" ? text.picture() : text.name()}
      </button>
    );
  }

  return (
    <dialog ref={useModal()} class="report-dialog panel" aria-labelledby={heading} onClose={onClose}>
      <form method="dialog">
        <h2 id={heading}>{text.title()}</h2>
        <button type="submit">{text.close()}</button>
      </form>
      <ul>
        <li class="report-hint">{text.hint()}</li>
        <li>
          <span class="report-table">
            <small>{text.thisTable()}</small>
            <bdi translate={false}>{tableLabel(tableName)}</bdi>
          </span>
          {button({ about: "table_name" }, text.reportTableName())}
        </li>
        {people.map((person) => (
          <li key={person.id}>
            <span class="report-face">
              <Portrait id={person.id} bot={false} picture={person.picture} />
            </span>
            <Name person={person} among={people} />
            {person.picture &&
              button({ about: "picture", playerId: person.id }, text.reportPicture({ name: playerLabel(person.name) }))}
            {button({ about: "name", playerId: person.id }, text.reportName({ name: playerLabel(person.name) }))}
          </li>
        ))}
      </ul>
      <p role="status">{done}</p>
      {error && <p role="alert">{error}</p>}
    </dialog>
  );
}

/** Every other person whom the page names, once each, the seated first. */
function peopleIn({ view, youId, rows }: Reportable): Profile[] {
  const { players, queue, cohosts, banned } = view;
  const named: Profile[] = [
    ...players.filter(({ bot }) => !bot),
    ...queue,
    ...cohosts,
    ...banned,
    ...(rows ?? []).filter(({ imported }) => !imported).map(({ playerId, name }) => ({ id: playerId, name })),
  ];
  return named.filter((person) => person.id !== youId && named.find(({ id }) => id === person.id) === person);
}
