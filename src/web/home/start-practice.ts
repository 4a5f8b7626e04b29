import type { HouseRules } from "../../game/house-rules.ts";
import type { TableView } from "../../protocol/view.ts";
import { addMove, addView, type WitnessedGame } from "../../records/witness/witnessed-game.ts";
import { post } from "../api.ts";
import { newTableLanguage } from "../language/new-table-language.ts";
import { storedWitnessFor } from "../live/witness-storage.ts";
import { randomToken } from "../random.ts";

/**
 * "Play now". It takes two requests, because the dice can be checked only by a device that saw the commitment before
 * it gave its nonce. What it saw is left for the table page, which opens in this tab.
 */
export async function startPractice(mode: HouseRules["mode"]): Promise<TableView> {
  const lobby = await post<TableView>("api/practice", { start: false, mode, language: newTableLanguage() });
  if (lobby.phase !== "lobby") return lobby;
  const seen = storedWitnessFor(lobby.code);
  seen.value = addView(seen.value, lobby);

  const start = { type: "start", game: lobby.game, nonce: randomToken() } as const;
  try {
    const answer = await post<TableView>(`api/tables/${lobby.code}/commands`, start);
    seen.value = addStart(addMove(seen.value, lobby, lobby.ownerId, start), answer, start.nonce);
  } catch {
    // Friends there may not be ready. The lobby says so, and has its own Start.
  }
  return lobby;
}

/** With no socket to tell of the start, it is read from the view that answered it. */
function addStart(earlier: WitnessedGame[], answer: TableView, nonce: string): WitnessedGame[] {
  const { game, round, perilId, players, lastRoll } = answer;
  // After a roll or a departure, the view no longer says who was first in peril.
  if (round !== 1 || lastRoll || !perilId) return earlier;
  const start = { nonce, perilId, playerIds: players.map(({ id }) => id) };
  return earlier.map((seen) => (seen.game === game ? { start, ...seen } : seen));
}
