import type { ComponentChildren, JSX } from "preact";
import { withFewAccents } from "../../messages/accents.ts";
import { actionLabels, actionsDone, reportHeadings, consoleText as text } from "../../messages/en/operator.ts";
import type { ListedPlayer, ListedTable, RecordedAction, Report } from "../../protocol/schemas/operator.ts";
import { tableLabel } from "../../protocol/text/table-name.ts";
import { Portrait } from "../art/Portrait.tsx";
import { tablePath } from "../routes.ts";
import { tags } from "../tags.tsx";
import { actionsOnPlayer, actionsOnReport, actionsOnTable, type ConsoleAction } from "./actions.ts";

export interface CardControls {
  /** Asks the operator to confirm, and then does it. */
  ask(action: ConsoleAction): void;
  find(section: "tables" | "players", search: string): void;
}

export type CardProps<Row> = CardControls & { row: Row };

export function PlayerCard({ row, ask, find }: CardProps<ListedPlayer>): JSX.Element {
  const { id, name, picture, homeTable, createdAt, banned, erased } = row;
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
      <Link onClick={() => find("tables", homeTable ?? id)}>
        {homeTable ? text.avatarAt({ code: homeTable }) : text.theirTables()}
      </Link>
    </Card>
  );
}

export function TableCard({ row, ask, find }: CardProps<ListedTable>): JSX.Element {
  const { code, name, ownerId, ownerName, createdAt, closed } = row;
  return (
    <Card name={tableLabel(name)} badge={closed && text.closed()} actions={actionsOnTable(row)} ask={ask}>
      <a href={tablePath(code)} target="_blank" rel="noreferrer" translate={false}>
        {code}
      </a>
      <When at={createdAt} />
      {ownerName && <Link onClick={() => find("players", ownerId)}>{text.owner({ ...tags, name: ownerName })}</Link>}
    </Card>
  );
}

export function ReportCard({ row, ask, find }: CardProps<Report>): JSX.Element {
  const { about, shown, times, reportedAt, player, table } = row;
  const subject = about === "table_name" ? table : player;
  const name = about === "picture" ? (player?.name ?? "") : shown;
  const face = about !== "table_name" &&
    player && { id: player.id, picture: about === "picture" ? shown : player.picture };
  const badge = about === "table_name" ? table?.closed && text.closed() : player?.banned && text.banned();
  return (
    <Card face={face || undefined} name={name} badge={badge} actions={actionsOnReport(row)} ask={ask}>
      <strong>{reportHeadings[about]({ times })}</strong>
      <When at={reportedAt} />
      {subject && subject.name !== name && <span>{text.nowCalled({ ...tags, name: subject.name })}</span>}
      {about === "picture" && player?.picture !== shown && <span>{text.pictureChanged()}</span>}
      {table && (
        <Link onClick={() => find("tables", table.code)}>
          {text.reportedAt({ ...tags, table: tableLabel(table.name), code: table.code })}
        </Link>
      )}
    </Card>
  );
}

export function ActionCard({ row, ask, find }: CardProps<RecordedAction>): JSX.Element {
  const { at, action, playerId, playerName, tableCode } = row;
  return (
    <Card name={actionsDone[action]()} actions={[]} ask={ask}>
      <When at={at} />
      {playerId && (
        <Link onClick={() => find("players", playerId)}>{tags.bdi(withFewAccents(playerName ?? playerId))}</Link>
      )}
      {playerId && <code>{playerId}</code>}
      {tableCode && <Link onClick={() => find("tables", tableCode)}>{tags.code(tableCode)}</Link>}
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
