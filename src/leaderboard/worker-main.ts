// The worker thread's entry point. `LeaderboardWorker` starts it, and sends one job at a time.
import { parentPort, workerData } from "node:worker_threads";
import type { Refusal } from "../protocol/refusal.ts";
import { ImportPending } from "../store/logs/leaderboard-reads.ts";
import { type Job, type JobResult, runJob } from "./jobs.ts";

export type WorkerReply = JobResult | Refusal | "import_pending";

async function replyTo(job: Job): Promise<WorkerReply> {
  try {
    return await runJob(workerData, job);
  } catch (error) {
    if (error instanceof ImportPending) return "import_pending";
    // This ends the thread and fails the job. The next job starts another.
    throw error;
  }
}

parentPort?.on("message", async (job: Job) => {
  const reply = await replyTo(job);
  parentPort?.postMessage(reply, typeof reply === "object" && "answer" in reply ? [reply.answer.buffer] : []);
});
