import type { JSX } from "preact";
import { homeMessages as text } from "../../messages/en/home.ts";
import type { TableSummary } from "../../protocol/schemas/players.ts";
import { tableLabel } from "../../protocol/text/table-name.ts";
import { tablePath } from "../routes.ts";
import "./MyTables.css";

export function MyTables({ tables }: { tables: TableSummary[] }): JSX.Element | null {
  if (tables.length === 0) return null;
  return (
    <section class="home-tables" aria-labelledby="my-tables">
      <h2 id="my-tables">{text.yourTables()}</h2>
      <ul>
        {tables.map((table) => (
          <ShortcutCard
            key={table.code}
            path={tablePath(table.code)}
            name={tableLabel(table.name)}
            note={roleText(table)}
          >
            <b translate={false}>{table.code}</b>
          </ShortcutCard>
        ))}
      </ul>
    </section>
  );
}

function roleText({ practice, owned, seated }: TableSummary): string {
  if (practice) return text.practice();
  if (owned) return seated ? text.hostAndSeated() : text.host();
  return text.seated();
}

export function ShortcutCard(props: { path: string; name: string; note: string; children: JSX.Element }): JSX.Element {
  return (
    <li>
      <a class="panel" href={props.path}>
        <bdi translate={false}>{props.name}</bdi>
        <small>{props.note}</small>
        {props.children}
      </a>
    </li>
  );
}
