import type { Fact } from "../game/events.ts";
import { replay } from "../game/evolve.ts";
import { type HouseRules, withDefaults } from "../game/house-rules.ts";
import { AFTER_OWNER } from "../protocol/made-up-names.ts";
import { shortened } from "../protocol/text/labels.ts";
import { commitmentOf } from "../records/dice.ts";
import { Conflict } from "../store/database/database.ts";
import type { Schema } from "../store/database/schema.ts";
import type { Projection } from "../store/logs/projections.ts";
import { newCode } from "../store/random-keys.ts";
import type { Store } from "../store/store.ts";
import { projectionsFor } from "./live/projections.ts";

export interface NewTable {
  name: string;
  ownerId: string;
  rules?: Partial<HouseRules> | undefined;
  language?: string | undefined;
  practice?: boolean;
  club?: { code: string; kind: Schema["club_tables"]["kind"] };
}

export function defaultTableName(ownerName: string): string {
  return shortened(ownerName, 24) + AFTER_OWNER;
}

/** Writes a table's first events, and gives its code. Undefined if that code was taken, so the caller tries again. */
export async function storeNewTable(
  { logs, players }: Store,
  wanted: NewTable,
  seed: string,
): Promise<string | undefined> {
  const { name, ownerId, language = "en", practice = false, club } = wanted;
  const at = Date.now();
  const code = newCode();
  const rules = withDefaults(wanted.rules);
  const facts: Fact[] = [{ type: "table_opened", code, name, ownerId, rules, commitment: commitmentOf(seed) }];
  if (club) facts.push({ type: "club_set", clubCode: club.code });
  if (language !== "en") facts.push({ type: "language_set", language });
  const projections: Projection[] = [
    { kind: "table", name, ownerId, practice, at },
    ...projectionsFor(replay(facts.map((fact, index) => ({ ...fact, seq: index + 1, at }))), facts, seed),
  ];
  if (club) projections.push({ kind: "club_table", clubCode: club.code, tableKind: club.kind, at });

  try {
    await logs.append({ code, after: 0, at, facts, commandKey: null, projections });
    return code;
  } catch (error) {
    if (!(error instanceof Conflict)) throw error;
    // Another request may have just made this player's practice table.
    return practice ? players.practiceTableOf(ownerId) : undefined;
  }
}
