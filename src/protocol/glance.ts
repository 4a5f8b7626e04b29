import type { Table } from "../game/table.ts";
import type { TableGlance } from "./schemas/nights.ts";

export function glanceAt({ code, name, game, phase, round, perilId, seats }: Table): TableGlance {
  const players = seats.map(({ id, name, lives }) => ({ id, name, lives }));
  return { code, name, game, phase, round: round?.number ?? 0, perilId, players };
}
