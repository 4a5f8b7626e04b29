import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { homeMessages as text } from "../../messages/en/home.ts";
import type { TableSummary } from "../../protocol/schemas/players.ts";
import { tableLabel } from "../../protocol/text/table-name.ts";
import { RecoveryLink, useHasRecoveryLink } from "../profile/RecoveryLink.tsx";
import { tablePath } from "../routes.ts";
import "./MyTables.css";

export function MyTables({ tables }: { tables: TableSummary[] }): JSX.Element | null {
  if (tables.length === 0) return null;
  return (
    <section class="home-tables" aria-labelledby="my-tables">
      <h2 id="my-tables">{text.yourTables()}</h2>
      <ul>
        {tables.map((table) => (
          <li key={table.code}>
            <a class="panel" href={tablePath(table.code)}>
              <bdi translate={false}>{tableLabel(table.name)}</bdi>
              <small>{roleText(table)}</small>
              <b translate={false}>{table.code}</b>
            </a>
          </li>
        ))}
      </ul>
      {tables.some(({ owned, practice }) => owned && !practice) && <RecoveryReminder />}
    </section>
  );
}

function roleText({ practice, owned, seated }: TableSummary): string {
  if (practice) return text.practice();
  if (owned) return seated ? text.hostAndSeated() : text.host();
  return text.seated();
}

/** Shown to an owner who has no recovery link, and kept once they make one so that they can save it. */
function RecoveryReminder(): JSX.Element | null {
  const needed = useRef(false);
  if (useHasRecoveryLink() === false) needed.current = true;
  if (!needed.current) return null;
  return (
    <div class="home-nudge panel">
      <RecoveryLink />
    </div>
  );
}
