import type { Kysely } from "kysely";
import type { Page, RecordedAction } from "../../protocol/schemas/operator.ts";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import { newId } from "../random-keys.ts";
import { firstPage, olderThan, PAGE_ROWS } from "./paging.ts";

type Action = RecordedAction["action"];
export type Subject = Partial<Record<"player_id" | "table_code" | "club_code", string>>;

/** What the operator has done. It holds ids and codes but no names, so erasing a player need not change it. */
export class OperatorActions {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
  ) {}

  add(action: Action, subject: Subject = {}): Promise<void> {
    const row = { at: Date.now(), id: newId(), action, ...subject };
    return this.commits.write([this.query.insertInto("operator_actions").values(row).compile()]);
  }

  async page(after: string | undefined): Promise<Page<RecordedAction>> {
    const rows = await this.query
      .selectFrom("operator_actions as actions")
      .leftJoin("players", "players.id", "actions.player_id")
      .select(["actions.id", "at", "action", "player_id as playerId", "name as playerName"])
      .select(["table_code as tableCode", "club_code as clubCode"])
      .$narrowType<{ action: Action }>()
      .where(olderThan(after, "at", "actions.id"))
      .orderBy("at", "desc")
      .orderBy("actions.id", "desc")
      .limit(PAGE_ROWS + 1)
      .execute();
    return firstPage(rows, ({ at, id }) => `${at}.${id}`);
  }
}
