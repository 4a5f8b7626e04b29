import type { Fact, FactOf } from "./events.ts";
import type { Profile, Table } from "./table.ts";

/** Whose name or picture goes, and what stands in for it. */
export type Removal = Omit<FactOf<"profile_removed">, "type">;

/** Every place in a table's state that holds a name or a picture. */
export function afterRemoval(table: Table, removal: Removal): Partial<Table> {
  const { playerId, name, picture, tableName } = removal;
  const removeFrom = <One extends Profile>(people: One[]): One[] =>
    people.map((person) =>
      person.id === playerId
        ? { ...person, name: name ?? person.name, ...(picture && person.picture && { picture: null }) }
        : person,
    );
  const { lastGame } = table;
  return {
    name: tableName ?? table.name,
    seats: removeFrom(table.seats),
    queue: removeFrom(table.queue),
    seatedFromQueue: removeFrom(table.seatedFromQueue),
    cohosts: removeFrom(table.cohosts),
    banned: removeFrom(table.banned),
    takedowns: isWhole(removal) ? table.takedowns.filter((each) => each.playerId !== playerId) : table.takedowns,
    lastGame: name && lastGame?.winnerId === playerId ? { ...lastGame, winnerName: name } : lastGame,
    leaderboardSeq: name ? table.seq + 1 : table.leaderboardSeq,
    removalSeq: table.seq + 1,
  };
}

/** Only then do the ids of their taken-down pictures go too. Otherwise those ids are what keeps the pictures down. */
function isWhole({ name, picture }: Removal): boolean {
  return name !== undefined && picture === true;
}

/**
 * An earlier fact or event as it reads after a removal, or the very same object if it holds nothing to remove. Ids, picks
 * and nonces stay, so games still replay and verify.
 */
export function withoutProfile<Earlier extends Fact>(fact: Earlier, removal: Removal): Earlier {
  const changes = { ...nameChanges(fact, removal), ...tableNameChanges(fact, removal) };
  const renamed = Object.keys(changes).length > 0 ? { ...fact, ...changes } : fact;
  return removal.picture ? withoutPicture(renamed, removal) : renamed;
}

function nameChanges(fact: Fact, { playerId, name }: Removal): Partial<Fact> {
  if (name === undefined) return {};
  if (fact.type === "game_started") {
    if (!fact.players.some((player) => player.id === playerId && player.name !== name)) return {};
    return { players: fact.players.map((player) => (player.id === playerId ? { ...player, name } : player)) };
  }
  return "playerId" in fact && fact.playerId === playerId && "name" in fact && fact.name !== name ? { name } : {};
}

function tableNameChanges(fact: Fact, { tableName }: Removal): Partial<Fact> {
  if (tableName === undefined) return {};
  if (fact.type === "table_opened" || fact.type === "table_renamed") {
    return fact.name === tableName ? {} : { name: tableName };
  }
  return fact.type === "profile_removed" && (fact.tableName ?? tableName) !== tableName ? { tableName } : {};
}

function withoutPicture<Earlier extends Fact>(fact: Earlier, removal: Removal): Earlier {
  if (!("picture" in fact) || fact.playerId !== removal.playerId || !fact.picture) return fact;
  if (fact.type === "profile_removed") return fact;
  if (fact.type === "picture_removed") return isWhole(removal) ? { ...fact, picture: "" } : fact;
  if (fact.type === "profile_changed") return { ...fact, picture: null };
  const { picture: _picture, ...rest } = fact;
  return rest as Earlier;
}
