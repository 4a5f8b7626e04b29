import { freeNumbers } from "../../src/game/round.ts";
import { waitingFor } from "../../src/game/turns.ts";
import { recordOf } from "../../src/records/game-record.ts";
import type { EndedRecord } from "../../src/records/verify/verify.ts";
import { lobbyOf, type TableOptions, type TestTable } from "./game.ts";

/** The record of each game that has ended at a table. */
export function recordsOf({ log }: TestTable): EndedRecord[] {
  let commitment = "";
  return log.flatMap((event, index) => {
    if ("commitment" in event) commitment = event.commitment;
    if (event.type !== "game_started") return [];
    const { seed, ...record } = recordOf(commitment, log.slice(index));
    return seed === null ? [] : [{ ...record, seed }];
  });
}

/** Ann, Bob, Cy and a bot play on honest dice, and every person's move has a nonce. Cy leaves in round 3. */
export function sampleRecord(options: TableOptions = {}): EndedRecord {
  const table = lobbyOf(["ann", "bob", "cy", "bot"], options).start();
  while (table.state.phase !== "lobby") {
    const { seats, round, phase, seq } = table.state;
    const [mover] = waitingFor(table.state);
    const numbers = freeNumbers(seats, round.die).slice(0, round.picksEach);
    if (round.number === 3) table.leave("cy");
    else if (mover === "bot-1") table.playOn();
    else table.send(mover, { type: phase === "rolling" ? "roll" : "pick", numbers, nonce: `n${seq}` });
  }
  return recordsOf(table)[0];
}
