import { useEffect, useState } from "preact/hooks";
import { get } from "../../api.ts";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

/** An ended game's record, or its odds. Undefined while on its way, and null between tries if it cannot be had. */
export function useGameFile<File>(code: string, game: number | undefined, part = ""): File | null | undefined {
  const path = game && `api/tables/${code}/games/${game}${part}`;
  const [fetched, setFetched] = useState<{ path: string; file: File | null }>();
  useEffect(() => {
    let wanted = true;
    async function load(wait: number): Promise<void> {
      if (!path || !wanted) return;
      const file = await get<File>(path).catch(() => null);
      if (wanted) setFetched({ path, file });
      if (file === null) setTimeout(load, wait, Math.min(wait * 2, LONGEST_RETRY_MS));
    }
    void load(FIRST_RETRY_MS);
    return () => {
      wanted = false;
    };
  }, [path]);
  return fetched && fetched.path === path ? fetched.file : undefined;
}
