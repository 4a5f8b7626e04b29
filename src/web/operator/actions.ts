import type { actionLabels } from "../../messages/en/operator.ts";
import type { ListedClub, ListedPlayer, ListedTable, RecordedAction, Report } from "../../protocol/schemas/operator.ts";
import { tableLabel } from "../../protocol/text/table-name.ts";

/** Something that the operator may do, and the request that does it. */
export interface ConsoleAction {
  kind: keyof typeof actionLabels;
  /** Of the player, the table or the club. */
  name: string;
  method: "PUT" | "DELETE";
  /** Below api/operator/. */
  path: string;
}

export function actionsOnPlayer({ id, name, picture, banned, erased }: ListedPlayer): ConsoleAction[] {
  if (erased) return [];
  const path = `players/${id}`;
  const all: ConsoleAction[] = [
    { kind: "name_removed", name, method: "DELETE", path: `${path}/name` },
    { kind: "picture_removed", name, method: "DELETE", path: `${path}/picture` },
    { kind: banned ? "unbanned" : "banned", name, method: banned ? "DELETE" : "PUT", path: `${path}/ban` },
    { kind: "erased", name, method: "DELETE", path },
  ];
  return all.filter(({ kind }) => kind !== "picture_removed" || picture !== null);
}

export function actionsOnTable({ code, name: stored, closed }: ListedTable): ConsoleAction[] {
  const name = tableLabel(stored);
  return [
    { kind: "table_name_removed", name, method: "DELETE", path: `tables/${code}/name` },
    { kind: closed ? "reopened" : "closed", name, method: closed ? "DELETE" : "PUT", path: `tables/${code}/closure` },
  ];
}

export function actionsOnClub({ code, name, closed }: ListedClub): ConsoleAction[] {
  const path = `clubs/${code}`;
  return [
    { kind: "club_name_removed", name, method: "DELETE", path: `${path}/name` },
    {
      kind: closed ? "club_reopened" : "club_closed",
      name,
      method: closed ? "DELETE" : "PUT",
      path: `${path}/closure`,
    },
  ];
}

const ON_A_CLUB: Partial<Record<RecordedAction["action"], ConsoleAction["kind"]>> = {
  name_removed: "club_name_removed",
  closed: "club_closed",
  reopened: "club_reopened",
};

/** The record tells what was done to a club only by its `clubCode`. */
export function kindOf({ action, clubCode }: RecordedAction): ConsoleAction["kind"] | "signed_in" {
  return (clubCode !== null && ON_A_CLUB[action]) || action;
}

/** The actions name what was reported, which may have been changed since. */
export function actionsOnReport({ id, about, shown, player, table, club }: Report): ConsoleAction[] {
  const name = about === "picture" ? (player?.name ?? "") : shown;
  const onSubject =
    about === "table_name"
      ? table && actionsOnTable({ ...table, name })
      : player && actionsOnPlayer({ ...player, name, picture: about === "picture" ? shown : player.picture });
  const onClub = club && actionsOnClub({ ...club, name });
  return [...(onClub ?? onSubject ?? []), { kind: "report_dismissed", name, method: "DELETE", path: `reports/${id}` }];
}
