import { pendingIn } from "../../../game/seats.ts";
import type { Profile } from "../../../game/table.ts";
import type { TableView } from "../../../protocol/view.ts";
import { get } from "../../api.ts";
import { useFetch } from "../../hooks/use-fetch.ts";

/** Who waits to be let in. The view has only stand-ins, which serve until their own names have arrived. */
export function useNewcomers(view: TableView): Profile[] {
  const pending = pendingIn(view);
  const load = () => get<{ newcomers: Profile[] }>(`api/tables/${view.code}/newcomers`);
  const { data } = useFetch(pending.length > 0 ? load : null, [pending.map(({ id }) => id).join()]);
  return pending.map((person) => data?.newcomers.find(({ id }) => id === person.id) ?? person);
}
