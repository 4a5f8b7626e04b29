import { type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { tablePath } from "../routes.ts";

export interface Errand {
  busy: Signal<boolean>;
  problem: Signal<string>;
  /** Goes to the table that `find` comes up with, or shows why not. Ignored while an earlier one is under way. */
  run(find: () => Promise<{ code: string }>): Promise<void>;
}

export function useErrand(): Errand {
  const busy = useSignal(false);
  const problem = useSignal("");

  // It stays busy while the next page loads, and Back may bring this one out of the browser's cache as it was.
  useEffect(() => {
    const wake = (): void => {
      busy.value = false;
    };
    window.addEventListener("pageshow", wake);
    return () => window.removeEventListener("pageshow", wake);
  }, [busy]);

  async function run(find: () => Promise<{ code: string }>): Promise<void> {
    if (busy.value) return;
    busy.value = true;
    problem.value = "";
    try {
      location.assign(tablePath((await find()).code));
    } catch (error) {
      problem.value = (error as Error).message;
      busy.value = false;
    }
  }

  return { busy, problem, run };
}
