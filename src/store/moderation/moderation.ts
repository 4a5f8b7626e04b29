import type { Kysely } from "kysely";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import { Directory } from "./directory.ts";
import { OperatorActions } from "./operator-actions.ts";
import { OperatorKeys } from "./operator-keys.ts";
import { Reports } from "./reports.ts";
import { isSamePerson } from "./same-person.ts";

/** What the operator reads and writes: bans and closures here, and the rest in its parts. */
export class Moderation {
  readonly keys: OperatorKeys;
  readonly directory: Directory;
  readonly reports: Reports;
  readonly actions: OperatorActions;

  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
  ) {
    this.keys = new OperatorKeys(query, commits);
    this.directory = new Directory(query);
    this.reports = new Reports(query, commits, this.directory);
    this.actions = new OperatorActions(query, commits);
  }

  setBanned(playerId: string, banned: boolean): Promise<void> {
    const update = this.query.updateTable("players").set({ banned_at: banned ? Date.now() : null });
    return this.commits.write([update.where(isSamePerson(playerId)).compile()], playerId);
  }

  /** A closed table stops being anyone's practice table, so that "Play now" can make another. */
  setClosed(code: string, closed: boolean): Promise<void> {
    const change = closed ? { closed_at: Date.now(), practice_of: null } : { closed_at: null };
    return this.commits.write([this.query.updateTable("tables").set(change).where("code", "=", code).compile()], code);
  }

  setClubClosed(code: string, closed: boolean): Promise<void> {
    const update = this.query.updateTable("clubs").set({ closed_at: closed ? Date.now() : null });
    return this.commits.write([update.where("code", "=", code).compile()], code);
  }

  async isClosed(code: string): Promise<boolean> {
    const tables = this.query.selectFrom("tables").select("code").where("code", "=", code);
    return (await tables.where("closed_at", "is not", null).executeTakeFirst()) !== undefined;
  }

  async closedSince(time: number): Promise<string[]> {
    const closed = await this.query.selectFrom("tables").select("code").where("closed_at", ">=", time).execute();
    return closed.map(({ code }) => code);
  }
}
