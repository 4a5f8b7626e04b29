import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

export interface Attempt {
  busy: boolean;
  /** How the last one went, to be placed beside its button. */
  report: JSX.Element;
  /** Reports the words that `action` returns, or why it failed. Ignored while an earlier one is under way. */
  run(action: () => Promise<string | undefined>): Promise<void>;
}

export function useAttempt(): Attempt {
  const running = useRef(false);
  const [{ busy = false, done, problem }, setState] = useState<{
    busy?: boolean;
    done?: string | undefined;
    problem?: string;
  }>({});

  async function run(action: () => Promise<string | undefined>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      setState({ done: await action() });
    } catch (error) {
      setState({ problem: (error as Error).message });
    }
    running.current = false;
  }

  const report = (
    <div class="profile-report">
      <p role="status">{done}</p>
      {problem && <p role="alert">{problem}</p>}
    </div>
  );
  return { busy, report, run };
}
