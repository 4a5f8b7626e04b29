import { disconnectRefusals } from "../../messages/en/disconnections.ts";
import { type Refusal, refusalsFrom } from "../../protocol/refusal.ts";
import { BANNED_FROM_SERVER, TABLE_CLOSED } from "../moderation-refusals.ts";

const refuse = refusalsFrom(disconnectRefusals);

const REFUSALS = {
  signed_out: refuse("unauthenticated", "signed_out"),
  erased: refuse("unauthenticated", "erased"),
  banned: BANNED_FROM_SERVER,
  table_closed: TABLE_CLOSED,
};

export type DisconnectReason = keyof typeof REFUSALS;

export function isDisconnectReason(word: string): word is DisconnectReason {
  return Object.hasOwn(REFUSALS, word);
}

/** A socket or a waiting request. */
export interface OpenConnection {
  playerId: string | undefined;
  /** Whether the token that it came with still stands for that player. */
  isSignedIn(): Promise<boolean>;
  end(refusal: Refusal): void;
}

type LoadedTables = ReadonlyMap<string, { subscribers: { connections: Set<OpenConnection> } }>;

let disconnects = 0;

/** Repeats a new connection's lookup if a disconnect came meanwhile, which would have missed it. */
export async function lookUpSafely<Found>(lookUp: () => Promise<Found>): Promise<Found> {
  const before = disconnects;
  const found = await lookUp();
  return disconnects === before ? found : lookUpSafely(lookUp);
}

/**
 * Ends connections at this server. `subject` is a table's code for `table_closed`, and otherwise a player's id.
 * `signed_out` spares those whose token still works, so tokens are deleted first.
 */
export async function disconnectHere(loaded: LoadedTables, reason: DisconnectReason, subject: string): Promise<void> {
  disconnects++;
  const connections =
    reason === "table_closed"
      ? [...(loaded.get(subject)?.subscribers.connections ?? [])]
      : connectionsIn(loaded).filter(({ playerId }) => playerId === subject);
  if (reason === "signed_out") return endSignedOut(connections);
  for (const connection of connections) connection.end(REFUSALS[reason]);
}

/** For when a peer's word of a sign-out may have been missed. */
export function recheckTokens(loaded: LoadedTables): Promise<void> {
  return endSignedOut(connectionsIn(loaded).filter(({ playerId }) => playerId !== undefined));
}

function connectionsIn(loaded: LoadedTables): OpenConnection[] {
  return [...loaded.values()].flatMap(({ subscribers }) => [...subscribers.connections]);
}

async function endSignedOut(connections: OpenConnection[]): Promise<void> {
  for (const connection of connections) if (!(await connection.isSignedIn())) connection.end(REFUSALS.signed_out);
}
