import type { Kysely } from "kysely";
import { DEVICE_LINK_MINUTES, type LinkKind, type LinkPreview, type NewLink } from "../protocol/links.ts";
import { Conflict } from "./database.ts";
import type { GroupCommit } from "./group-commit.ts";
import { hashOf, signingIn } from "./players.ts";
import { newToken } from "./random-keys.ts";
import type { Schema } from "./schema.ts";

/** A dead link is kept at least this long, so that whoever opens it can be told why it is dead. */
const REMEMBERED_MS = 24 * 60 * 60_000;

export type DeadLink = "unknown" | "expired" | "spent";

type LiveLink = Omit<LinkPreview, "table"> & { expiresAt: number | null; homeTable: string | null };

/** Secrets that sign another browser in as a player. Only their hashes are kept. */
export class Links {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
  ) {}

  /** A new recovery link revokes the one before. */
  async create(playerId: string, kind: LinkKind): Promise<NewLink> {
    const now = Date.now();
    const secret = newToken();
    const expiresAt = kind === "device" ? now + DEVICE_LINK_MINUTES * 60_000 : null;
    const theirs = this.query.deleteFrom("links").where("player_id", "=", playerId).where("kind", "=", kind);
    const statements = [
      // Locks the player's row, so that of two recovery links made at once on two servers only one survives.
      this.query
        .updateTable("players")
        .set("name", (row) => row.ref("name"))
        .where("id", "=", playerId),
      kind === "recovery" ? theirs : theirs.where("expires_at", "<", now - REMEMBERED_MS),
      this.query.insertInto("links").values({ hash: hashOf(secret), player_id: playerId, kind, expires_at: expiresAt }),
    ];
    await this.commits.write(statements.map((statement) => statement.compile()));
    return { secret, expiresAt };
  }

  async hasRecovery(playerId: string): Promise<boolean> {
    const links = this.query.selectFrom("links").select("hash").where("player_id", "=", playerId);
    return (await links.where("kind", "=", "recovery").executeTakeFirst()) !== undefined;
  }

  /** Whom a link would sign in. Looking does not spend it. */
  async find(secret: string): Promise<LiveLink | DeadLink> {
    const [link, receipt] = await Promise.all([this.row(hashOf(secret)), this.row(receiptFor(secret))]);
    if (!link) return "unknown";
    if (receipt) return "spent";
    const { kind, expiresAt, homeTable, ...player } = link;
    return expiresAt !== null && expiresAt <= Date.now() ? "expired" : { kind, player, expiresAt, homeTable };
  }

  /** Gives the player one more token. Their other browsers stay signed in. */
  async claim(secret: string): Promise<(LinkPreview["player"] & { token: string }) | DeadLink> {
    const link = await this.find(secret);
    if (typeof link === "string") return link;
    const { kind, player, expiresAt } = link;
    const { token, statement } = signingIn(this.query, player.id);
    const receipt = this.query
      .insertInto("links")
      .values({ hash: receiptFor(secret), player_id: player.id, kind, expires_at: expiresAt });
    try {
      await this.commits.write(kind === "device" ? [receipt.compile(), statement] : [statement]);
    } catch (error) {
      if (error instanceof Conflict) return "spent";
      throw error;
    }
    return { ...player, token };
  }

  private row(hash: string): Promise<(LiveLink["player"] & Omit<LiveLink, "player">) | undefined> {
    return this.query
      .selectFrom("links")
      .innerJoin("players", "players.id", "links.player_id")
      .select(["kind", "expires_at as expiresAt", "players.id", "players.name", "players.picture"])
      .select("players.home_table as homeTable")
      .where("hash", "=", hash)
      .executeTakeFirst();
  }
}

/**
 * The key of the row that marks a one-time link as spent. It is stored with the new token and can be stored only once,
 * so of two claims only one commits. No hash has a colon, so no secret leads to a receipt.
 */
function receiptFor(secret: string): string {
  return `spent:${hashOf(secret)}`;
}
