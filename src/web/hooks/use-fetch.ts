import { useEffect, useMemo, useState } from "preact/hooks";
import { isUnavailable } from "../api.ts";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

export interface Fetched<Data> {
  /** The last answer. It stays while a newer one is on its way, and if that fails. */
  data: Data | undefined;
  /** Whether `data` is missing, or answers earlier `inputs` or an earlier `reload`. */
  stale: boolean;
  /** Why the last try for the current `inputs` failed. */
  error: Error | undefined;
  reload(): void;
}

/**
 * Calls `load` at first and whenever one of `inputs` changes, unless it is null. While the server is unavailable it
 * tries again, ever more slowly, and tells `load` how many tries have failed. Any other error is final.
 */
export function useFetch<Data>(load: ((failures: number) => Promise<Data>) | null, inputs: unknown[]): Fetched<Data> {
  const [reloads, setReloads] = useState(0);
  const request = useMemo(() => ({}), [...inputs, reloads, load === null]);
  const [answer, setAnswer] = useState<{ request: object; data: Data }>();
  const [failure, setFailure] = useState<{ request: object; error: Error }>();

  useEffect(() => {
    let wanted = true;
    async function tryLoad(failures: number): Promise<void> {
      if (!load || !wanted) return;
      // Counted from the start of the try, so one that has timed out is repeated at once.
      const delay = Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS);
      const delayOver = new Promise((resolve) => setTimeout(resolve, delay));
      try {
        const data = await load(failures);
        if (wanted) setAnswer({ request, data });
      } catch (error) {
        if (wanted) setFailure({ request, error: error as Error });
        if (isUnavailable(error)) void delayOver.then(() => tryLoad(failures + 1));
      }
    }
    void tryLoad(0);
    return () => {
      wanted = false;
    };
  }, [request]);

  const stale = answer?.request !== request;
  return {
    data: answer?.data,
    stale,
    error: stale && failure?.request === request ? failure.error : undefined,
    reload: () => setReloads((count) => count + 1),
  };
}
