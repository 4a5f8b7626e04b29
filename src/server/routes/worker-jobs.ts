import { finished } from "node:stream/promises";
import type { FastifyReply } from "fastify";
import { KeyedQueue } from "../../keyed-queue.ts";
import type { JobResult } from "../../leaderboard/jobs.ts";
import { LeaderboardWorker } from "../../leaderboard/worker.ts";
import type { Refusal } from "../../protocol/refusal.ts";
import { clientAddressOf } from "../addresses.ts";
import type { ServerContext } from "../context.ts";
import { unlessRefused } from "../http/refusals.ts";

const STALLED_DOWNLOAD = 60_000;

interface WorkerJobs {
  worker: LeaderboardWorker;
  /**
   * An address has one job of each route with the worker or on its way out. So nobody waits behind all of another's, and
   * a slow reader holds one answer in memory.
   */
  inTurn(reply: FastifyReply, job: () => Promise<JobResult | Refusal>): Promise<Uint8Array>;
}

/** A worker for one group of routes. Its thread exists only while it has work. */
export function workerOf({ store }: ServerContext): WorkerJobs {
  const queue = new KeyedQueue();
  return {
    worker: new LeaderboardWorker(store.leaderboards),
    inTurn(reply, job) {
      const { request, raw } = reply;
      const sent = finished(raw).catch(() => {});
      return new Promise((resolve, reject) => {
        void queue.run(`${clientAddressOf(request)} ${request.routeOptions.url}`, async () => {
          if (raw.destroyed) return resolve(new Uint8Array());
          await job()
            .then((result) => unlessRefused(result).answer)
            .then(resolve, reject);
          const stalled = setTimeout(() => raw.destroy(), STALLED_DOWNLOAD);
          await sent;
          clearTimeout(stalled);
        });
      });
    },
  };
}
