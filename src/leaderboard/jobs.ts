import type { Refusal } from "../protocol/refusal.ts";
import type { ChosenColumns } from "../protocol/schemas/leaderboards.ts";
import { allStandings } from "../store/club/club-standings.ts";
import { importPages } from "../store/logs/leaderboard-backlog.ts";
import type { LeaderboardProjection } from "../store/logs/leaderboard-projections.ts";
import { type DatabaseAddress, readMoment, readSnapshot } from "../store/logs/leaderboard-reads.ts";
import { writeCsv, writeStandingsCsv } from "./files/csv.ts";
import { writeJson } from "./files/json.ts";
import { readLeaderboard } from "./files/read.ts";
import { type ImportChoices, planImport } from "./import-plan.ts";

/** A file, and what its owner chose to do with it. */
export interface ImportRequest {
  bytes: Uint8Array;
  columns: ChosenColumns;
  choices: ImportChoices;
}

/** `code` is a club's for `standings`, and otherwise a table's. */
export type Job = { code: string } & (
  | { kind: "page"; offset: number; limit: number }
  | { kind: "export"; format: keyof typeof WRITERS }
  | { kind: "standings"; season: number }
  | ({ kind: "plan" } & ImportRequest)
);

/** Whatever is large is bytes or a few strings, which the main thread takes over without looking at each row. */
export interface JobResult {
  /** The body of the route's answer. */
  answer: Uint8Array<ArrayBuffer>;
  /** For a plan: what to commit, and about how much that stores. */
  change?: { projections: LeaderboardProjection[]; bytes: number };
}

/** What SQLite stores for an imported row and its index entries, besides the name. */
const BYTES_A_ROW = 150;

const WRITERS = { csv: writeCsv, json: writeJson };

const encoded = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

/** The work that grows with a file or a leaderboard. It runs on the worker thread, and writes nothing. */
export async function runJob(database: DatabaseAddress, job: Job): Promise<JobResult | Refusal> {
  switch (job.kind) {
    case "page": {
      const page = await readSnapshot(database, job.code, (read) => read.page(job.offset, job.limit));
      return { answer: encoded(JSON.stringify(page)) };
    }
    case "export": {
      const [board, rows] = await readSnapshot(database, job.code, (read) => Promise.all([read.edition(), read.all()]));
      const exported = rows.map(({ name, wins, losses, playerId }) => ({ name, wins, losses, id: playerId, board }));
      return { answer: encoded(WRITERS[job.format](exported)) };
    }
    case "standings": {
      const rows = await readMoment(database, (moment) => allStandings(moment, job.code, job.season));
      return { answer: encoded(writeStandingsCsv(rows)) };
    }
    case "plan": {
      const file = await readLeaderboard(job.bytes, job.columns);
      if ("code" in file) return file;
      const [board, players, imports] = await readSnapshot(database, job.code, (read) =>
        Promise.all([read.edition(), read.players(), read.imports()]),
      );
      const plan = planImport(file, { board, players, imports }, job.choices);
      if ("code" in plan) return plan;
      const { rows, changes, writes, gains } = plan;
      const bytes = writes.reduce((total, { name }) => total + BYTES_A_ROW + Buffer.byteLength(name), 0);
      const change = { projections: [{ kind: "imported" as const, pages: importPages(writes), gains }], bytes };
      return { answer: encoded(JSON.stringify({ rows, changes })), change };
    }
  }
}
