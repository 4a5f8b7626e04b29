import { useRef, useState } from "preact/hooks";

interface ActionState {
  busy: boolean;
  /** The message that the last task returned. */
  done?: string;
  /** The message of the error that the last task threw. */
  error?: string;
}

export interface Action extends ActionState {
  /** Resolves to whether the task succeeded. A task is ignored while an earlier one is under way. */
  run(task: () => Promise<unknown>): Promise<boolean>;
  /** Clears the messages, and stops waiting for a task that is under way. */
  reset(): void;
}

/** The state of something that a person asks for with a button. */
export function useAction(): Action {
  const [state, setState] = useState<ActionState>({ busy: false });
  // A ref, because a second tap can arrive before the next render.
  const running = useRef<object | null>(null);

  async function run(task: () => Promise<unknown>): Promise<boolean> {
    if (running.current) return false;
    const thisRun = {};
    running.current = thisRun;
    setState({ busy: true });
    const result: ActionState = { busy: false };
    try {
      const done = await task();
      if (typeof done === "string") result.done = done;
    } catch (error) {
      result.error = (error as Error).message;
    }
    if (running.current === thisRun) {
      running.current = null;
      setState(result);
    }
    return result.error === undefined;
  }

  function reset(): void {
    running.current = null;
    setState({ busy: false });
  }

  return { ...state, run, reset };
}
