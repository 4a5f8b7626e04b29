import { useState } from "preact/hooks";

export interface Attempt {
  busy: boolean;
  done?: string;
  problem?: string;
}

/** `run` takes a task that says what it did. Its words, or its error's, are kept until the next run or `forget`. */
export function useAttempt(): Attempt & { run(task: () => Promise<string>): void; forget(): void } {
  const [attempt, setAttempt] = useState<Attempt>({ busy: false });
  function run(task: () => Promise<string>): void {
    setAttempt({ busy: true });
    task().then(
      (done) => setAttempt({ busy: false, done }),
      (error: Error) => setAttempt({ busy: false, problem: error.message }),
    );
  }
  return { ...attempt, run, forget: () => setAttempt({ busy: false }) };
}
