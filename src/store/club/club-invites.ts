import type { Compilable, Kysely } from "kysely";
import type { ClubInvite } from "../../protocol/schemas/clubs.ts";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import { hashOf, newInvite } from "../random-keys.ts";

const INVITE_LASTS = 24 * 60 * 60_000;
const SPENT = "spent:";

export type Invite = Schema["club_invites"];

/** Using an invite adds a row beside it, so the second of two servers that race for one gets a Conflict. */
export function spendingQuery(query: Kysely<Schema>, { hash, club_code, expires_at }: Invite): Compilable {
  return query.insertInto("club_invites").values({ hash: SPENT + hash, club_code, expires_at });
}

/** One-time codes with which a table's owner adds it to a club. Only their hashes are kept. */
export class ClubInvites {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
  ) {}

  async create(club_code: string): Promise<ClubInvite> {
    const [invite, expiresAt] = [newInvite(), Date.now() + INVITE_LASTS];
    const row = { hash: hashOf(invite), club_code, expires_at: expiresAt };
    await this.commits.write([this.query.insertInto("club_invites").values(row).compile()], club_code);
    return { invite: `${invite.slice(0, 4)}-${invite.slice(4)}`, expiresAt };
  }

  /** Takes it in any letter case, with or without spaces and dashes. */
  async find(typed: string): Promise<(Invite & { spent: boolean }) | undefined> {
    const hash = hashOf(typed.replace(/[\s\p{Pd}]/gu, "").toUpperCase());
    const invites = this.query.selectFrom("club_invites").selectAll();
    const rows = await invites.where("hash", "in", [hash, SPENT + hash]).execute();
    const invite = rows.find((row) => row.hash === hash);
    return invite && { ...invite, spent: rows.length > 1 };
  }

  async countUnused(clubCode: string): Promise<number> {
    const invites = this.query.selectFrom("club_invites").select("hash").where("club_code", "=", clubCode);
    const rows = await invites.where("expires_at", ">", Date.now()).execute();
    return rows.length - 2 * rows.filter(({ hash }) => hash.startsWith(SPENT)).length;
  }
}
