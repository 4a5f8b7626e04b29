import type { ListedPlayer, ListedTable, RecordedAction, Report } from "../../protocol/schemas/operator.ts";
import { tableLabel } from "../../protocol/text/table-name.ts";

/** Something that the operator may do, and the request that does it. */
export interface ConsoleAction {
  kind: Exclude<RecordedAction["action"], "signed_in">;
  /** Of the player or the table. */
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

/** The actions name what was reported, which may have been changed since. */
export function actionsOnReport({ id, about, shown, player, table }: Report): ConsoleAction[] {
  const name = about === "picture" ? (player?.name ?? "") : shown;
  const onSubject =
    about === "table_name"
      ? table && actionsOnTable({ ...table, name })
      : player && actionsOnPlayer({ ...player, name, picture: about === "picture" ? shown : player.picture });
  return [...(onSubject ?? []), { kind: "report_dismissed", name, method: "DELETE", path: `reports/${id}` }];
}
