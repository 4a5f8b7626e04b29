import { useEffect, useRef } from "preact/hooks";
import { ApiError, isUnavailable } from "../api.ts";
import { type Fetched, useFetch } from "../hooks/use-fetch.ts";

/** `useFetch`, asked again some seconds after each answer. A hidden page asks nothing until it is shown. */
export function usePolled<Data>(
  load: () => Promise<Data>,
  inputs: unknown[],
  secondsAfter: (data: Data | undefined) => number,
): Fetched<Data> {
  const fetched = useFetch(load, inputs);
  const { data, stale, error, reload } = fetched;
  // `useFetch` retries by itself while the server is away. To ask again for a wrong code would count as guessing.
  const waiting = stale ? error !== undefined && !isUnavailable(error) && !isGone(error) : true;

  useEffect(() => {
    if (!waiting) return;
    const askIfShown = (): void => void (document.hidden || reload());
    const timer = setTimeout(askIfShown, secondsAfter(data) * 1000);
    document.addEventListener("visibilitychange", askIfShown);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", askIfShown);
    };
  }, [waiting, data, error]);

  // An error stands until an answer comes, and not only until the next try.
  const lastError = useRef<Error | undefined>(undefined);
  lastError.current = stale ? (error ?? lastError.current) : undefined;
  return { ...fetched, error: lastError.current };
}

/** Asking again would not help, and what was fetched before must not stay on screen. */
export function isGone(error: unknown): error is ApiError {
  return error instanceof ApiError && (error.code === "not_found" || error.code === "invalid");
}
