import { useEffect, useState } from "preact/hooks";

/** Calls `load` at first and whenever `version` changes. The last answer stays on show meanwhile. */
export function useFetched<Answer>(load: () => Promise<Answer>, version: unknown): { answer?: Answer; error?: string } {
  const [result, setResult] = useState<{ answer?: Answer; error?: string }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (answer) => wanted && setResult({ answer }),
      (error: Error) => wanted && setResult({ error: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [version]);
  return result;
}
