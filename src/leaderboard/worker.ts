import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { KeyedQueue } from "../keyed-queue.ts";
import type { Refusal } from "../protocol/refusal.ts";
import { ImportPending } from "../store/logs/leaderboard-reads.ts";
import type { Leaderboards } from "../store/logs/leaderboards.ts";
import type { Job, JobResult } from "./jobs.ts";
import type { WorkerReply } from "./worker-main.ts";

const STOP_WHEN_IDLE_FOR = 30_000;

/** Runs jobs one at a time on a thread of their own, which exists only while there is such work. */
export class LeaderboardWorker {
  private readonly queue = new KeyedQueue();
  private thread: Worker | undefined;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(private readonly leaderboards: Leaderboards) {}

  run(job: Job): Promise<JobResult | Refusal> {
    return this.leaderboards.afterImports(job.code, async () => {
      const reply = await this.queue.run("thread", () => this.send(job));
      if (reply === "import_pending") throw new ImportPending();
      return reply;
    });
  }

  private async send(job: Job): Promise<WorkerReply> {
    clearTimeout(this.idleTimer);
    this.thread ??= this.start();
    const { thread } = this;
    thread.postMessage(job);
    const [reply] = await once(thread, "message");
    // Between jobs it holds no connection, so the server may stop without a word to it.
    thread.unref();
    this.idleTimer = setTimeout(() => this.stop(), STOP_WHEN_IDLE_FOR).unref();
    return reply;
  }

  private start(): Worker {
    const entry = new URL("./leaderboard-worker.js", import.meta.url);
    return new Worker(entry, { workerData: this.leaderboards.address }).on("error", () => this.stop());
  }

  private stop(): void {
    void this.thread?.terminate();
    this.thread = undefined;
  }
}
