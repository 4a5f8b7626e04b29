import type { Kysely } from "kysely";
import { DEVICE_LINK_MINUTES } from "../../protocol/links.ts";
import type { LinkKind, LinkPreview, NewLink } from "../../protocol/schemas/players.ts";
import { Conflict } from "../database/database.ts";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import { hashOf, newToken } from "../random-keys.ts";
import type { Bearer } from "./players.ts";

/** An expired link is kept at least this long, so that whoever opens it can be told why it does not work. */
const REMEMBERED_MS = 24 * 60 * 60_000;

export type LinkProblem = "unknown" | "expired" | "spent";

type ValidLink = Omit<LinkPreview, "table" | "club"> &
  Pick<Bearer, "homeTable" | "homeClub"> & { expiresAt: number | null };

/**
 * The table whose object gave out an avatar's link, or the token claimed with it. The hash covers this, so it cannot be
 * changed, and what an object gave out can stop counting when its table leaves a club.
 */
export function issuerOf(secretOrToken: string): string | undefined {
  return /^(\w{6})_[\w-]{32}$/.exec(secretOrToken)?.[1];
}

function newSecret(issuer: string | undefined): string {
  return issuer ? `${issuer}_${newToken()}` : newToken();
}

/** Secrets that sign another browser in as a player. Only their hashes are kept. */
export class SignInLinks {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
  ) {}

  /** A new recovery link revokes the one before. */
  async create(playerId: string, kind: LinkKind, issuer?: string): Promise<NewLink> {
    const now = Date.now();
    const secret = newSecret(issuer);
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
  async find(secret: string): Promise<ValidLink | LinkProblem> {
    const [link, spentMarker] = await Promise.all([this.row(hashOf(secret)), this.row(spentMarkerFor(secret))]);
    if (!link) return "unknown";
    if (spentMarker) return "spent";
    const { kind, expiresAt, homeTable, homeClub, ...player } = link;
    return expiresAt !== null && expiresAt <= Date.now() ? "expired" : { kind, player, expiresAt, homeTable, homeClub };
  }

  /** Gives the player one more token. Their other browsers stay signed in. */
  async claim(secret: string): Promise<(LinkPreview["player"] & { token: string }) | LinkProblem> {
    const link = await this.find(secret);
    if (typeof link === "string") return link;
    const { kind, player, expiresAt } = link;
    const token = newSecret(issuerOf(secret));
    const statement = this.query
      .insertInto("tokens")
      .values({ hash: hashOf(token), player_id: player.id })
      .compile();
    const spentMarker = this.query
      .insertInto("links")
      .values({ hash: spentMarkerFor(secret), player_id: player.id, kind, expires_at: expiresAt });
    try {
      await this.commits.write(kind === "device" ? [spentMarker.compile(), statement] : [statement]);
    } catch (error) {
      if (error instanceof Conflict) return "spent";
      throw error;
    }
    return { ...player, token };
  }

  private row(hash: string): Promise<(ValidLink["player"] & Omit<ValidLink, "player">) | undefined> {
    return this.query
      .selectFrom("links")
      .innerJoin("players", "players.id", "links.player_id")
      .select(["kind", "expires_at as expiresAt", "players.id", "players.name", "players.picture"])
      .select(["players.home_table as homeTable", "players.home_club as homeClub"])
      .where("hash", "=", hash)
      .executeTakeFirst();
  }
}

/**
 * The key of the row that marks a one-time link as spent. It is stored with the new token and can be stored only once,
 * so of two claims only one commits. No hash has a colon, so no secret leads to a marker.
 */
function spentMarkerFor(secret: string): string {
  return `spent:${hashOf(secret)}`;
}
