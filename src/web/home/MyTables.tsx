import type { JSX } from "preact";
import type { TableSummary } from "../../protocol/schemas/players.ts";
import { tablePath } from "../routes.ts";
import { RecoveryNudge } from "./RecoveryNudge.tsx";
import "./MyTables.css";

export function MyTables({ tables }: { tables: TableSummary[] }): JSX.Element | null {
  if (tables.length === 0) return null;
  return (
    <section class="home-tables" aria-labelledby="my-tables">
      <h2 id="my-tables">Your tables</h2>
      <ul>
        {tables.map((table) => (
          <li key={table.code}>
            <a class="panel" href={tablePath(table.code)}>
              <bdi>{table.name}</bdi>
              <small>{standingAt(table)}</small>
              <b>{table.code}</b>
            </a>
          </li>
        ))}
      </ul>
      {tables.some(({ owned, practice }) => owned && !practice) && <RecoveryNudge />}
    </section>
  );
}

function standingAt({ practice, owned, seated }: TableSummary): string {
  if (practice) return "Your games against bots";
  if (owned) return seated ? "You host and have a seat" : "You host";
  return "You have a seat";
}
