import type { ComponentChildren, JSX } from "preact";
import { withFewAccents } from "../../messages/accents.ts";
import { actionLabels, actionsDone, reportHeadings, consoleText as text } from "../../messages/en/operator.ts";
import type { ListedClub, ListedPlayer, ListedTable, RecordedAction, Report } from "../../protocol/schemas/operator.ts";
import { tableLabel } from "../../protocol/text/table-name.ts";
import { Portrait } from "../art/Portrait.tsx";
import { clubPath, tablePath } from "../routes.ts";
import { tags } from "../tags.tsx";
import {
  actionsOnClub,
  actionsOnPlayer,
  actionsOnReport,
  actionsOnTable,
  type ConsoleAction,
  kindOf,
} from "./actions.ts";

export interface CardControls {
  /** Asks the operator to confirm, and then does it. */
  ask(action: ConsoleAction): void;
  find(section: "clubs" | "tables" | "players", search: string): void;
}

export type CardProps<Row> = CardControls & { row: Row };

export function PlayerCard({ row, ask, find }: CardProps<ListedPlayer>): JSX.Element {
  const { id, name, picture, homeTable, homeClub, createdAt, banned, erased } = row;
  return (
    <Card
      face={{ id, picture }}
      name={name}
      badge={erased ? text.erased() : banned && text.banned()}
      actions={actionsOnPlayer(row)}
      ask={ask}
    >
      <code>{id}</code>
      <When at={createdAt} />
      {homeClub && <Link onClick={() => find("clubs", homeClub)}>{text.avatarInClub({ code: homeClub })}</Link>}
      {homeTable && <Link onClick={() => find("tables", homeTable)}>{text.avatarAt({ code: homeTable })}</Link>}
      {!homeClub && !homeTable && (
        <>
          <Link onClick={() => find("tables", id)}>{text.theirTables()}</Link>
          <Link onClick={() => find("clubs", id)}>{text.theirClubs()}</Link>
        </>
      )}
    </Card>
  );
}

export function TableCard({ row, ask, find }: CardProps<ListedTable>): JSX.Element {
  const { code, name, clubCode, closed } = row;
  return (
    <Card name={tableLabel(name)} badge={closed && text.closed()} actions={actionsOnTable(row)} ask={ask}>
      <Origin of={row} href={tablePath(code)} find={find} />
      {clubCode && <Link onClick={() => find("clubs", clubCode)}>{text.club({ code: clubCode })}</Link>}
    </Card>
  );
}

export function ClubCard({ row, ask, find }: CardProps<ListedClub>): JSX.Element {
  const { code, name, tables, nights, closed } = row;
  return (
    <Card name={name} badge={closed && text.closed()} actions={actionsOnClub(row)} ask={ask}>
      <Origin of={row} href={clubPath(code)} find={find} />
      <Link onClick={() => find("tables", code)}>{text.tableCount({ tables })}</Link>
      <span>{text.nightCount({ nights })}</span>
    </Card>
  );
}

/** The code, which opens the table or the club, when it was made, and its owner. */
function Origin({
  of,
  href,
  find,
}: Pick<CardControls, "find"> & { of: ListedTable | ListedClub; href: string }): JSX.Element {
  const { code, createdAt, ownerId, ownerName } = of;
  return (
    <>
      <a href={href} target="_blank" rel="noreferrer" translate={false}>
        {code}
      </a>
      <When at={createdAt} />
      {ownerName && <Link onClick={() => find("players", ownerId)}>{text.owner({ ...tags, name: ownerName })}</Link>}
    </>
  );
}

export function ReportCard({ row, ask, find }: CardProps<Report>): JSX.Element {
  const { about, shown, times, reportedAt, player, table, club } = row;
  const place = about === "table_name" ? table : club;
  const subject = place ?? player;
  const name = about === "picture" ? (player?.name ?? "") : shown;
  const face = about !== "table_name" &&
    player && { id: player.id, picture: about === "picture" ? shown : player.picture };
  const badge = place ? place.closed && text.closed() : player?.banned && text.banned();
  return (
    <Card face={face || undefined} name={name} badge={badge} actions={actionsOnReport(row)} ask={ask}>
      <strong>{reportHeadings[club ? "club_name" : about]({ times })}</strong>
      <When at={reportedAt} />
      {subject && subject.name !== name && <span>{text.nowCalled({ ...tags, name: subject.name })}</span>}
      {about === "picture" && player?.picture !== shown && <span>{text.pictureChanged()}</span>}
      {club && <Link onClick={() => find("clubs", club.code)}>{text.club({ code: club.code })}</Link>}
      {table && (
        <Link onClick={() => find("tables", table.code)}>
          {text.reportedAt({ ...tags, table: tableLabel(table.name), code: table.code })}
        </Link>
      )}
    </Card>
  );
}

export function ActionCard({ row, ask, find }: CardProps<RecordedAction>): JSX.Element {
  const { at, playerId, playerName, tableCode, clubCode } = row;
  return (
    <Card name={actionsDone[kindOf(row)]()} actions={[]} ask={ask}>
      <When at={at} />
      {playerId && (
        <Link onClick={() => find("players", playerId)}>{tags.bdi(withFewAccents(playerName ?? playerId))}</Link>
      )}
      {playerId && <code>{playerId}</code>}
      {tableCode && <Link onClick={() => find("tables", tableCode)}>{tags.code(tableCode)}</Link>}
      {clubCode && <Link onClick={() => find("clubs", clubCode)}>{text.club({ code: clubCode })}</Link>}
    </Card>
  );
}

interface Props extends Pick<CardControls, "ask"> {
  face?: Pick<ListedPlayer, "id" | "picture"> | undefined;
  name: string;
  badge?: string | false | undefined;
  actions: ConsoleAction[];
  children: ComponentChildren;
}

function Card({ face, name, badge, actions, ask, children }: Props): JSX.Element {
  return (
    <li class="operator-card panel">
      {face && (
        <span class="operator-face">
          <Portrait {...face} bot={false} />
        </span>
      )}
      <div class="operator-about">
        <h2>
          {tags.bdi(withFewAccents(name))} {badge && <span class="operator-badge">{badge}</span>}
        </h2>
        <p>{children}</p>
      </div>
      <div class="operator-actions">
        {actions.map((action) => (
          <button key={action.path} type="button" data-kind={action.kind} onClick={() => ask(action)}>
            {actionLabels[action.kind]()}
          </button>
        ))}
      </div>
    </li>
  );
}

function When({ at }: { at: number }): JSX.Element {
  const date = new Date(at);
  return <time dateTime={date.toISOString()}>{text.when({ at: date })}</time>;
}

function Link({ onClick, children }: { onClick(): void; children: ComponentChildren }): JSX.Element {
  return (
    <button type="button" class="quiet" onClick={onClick}>
      {children}
    </button>
  );
}
