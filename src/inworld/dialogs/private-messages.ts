import { claimUrl, DEVICE_LINK_MINUTES } from "../../protocol/links.ts";
import { rulesText } from "../../protocol/text/house-rules.ts";
import type { CallContext } from "../context.ts";
import { labelsWithin } from "../wire/fit.ts";
import type { Effect } from "./screens/screen.ts";

/** What to tell the one avatar who asked. */
export async function privateMessageFor(
  context: CallContext,
  playerId: string,
  errand: NonNullable<Effect["privateMessage"]>,
): Promise<string> {
  if (errand === "debug") return debugState(context);
  if (errand === "memory") return memory(context);
  const { secret } = await context.store.signInLinks.create(playerId, "device");
  const what = errand === "menu_link" ? "the host menu" : "your seat";
  const url = claimUrl(context.baseUrl, secret, errand === "menu_link");
  return `This link opens ${what} in a browser, once, within ${DEVICE_LINK_MINUTES} minutes. Keep it to yourself: ${url}`;
}

function debugState({ table }: CallContext): string {
  const view = table.view();
  const labels = labelsWithin(view.players, 24);
  return [
    `Table ${view.code}, event ${view.seq}${view.locked ? ", locked" : ""}`,
    `Game ${view.game}, ${view.phase}, round ${view.round}, status ${view.status.kind}`,
    rulesText(view.rules),
    ...view.players.map(({ id, lives, picks, out }) => {
      const notes = [out, id === view.perilId && "in peril", view.waitingFor.includes(id) && "awaited"];
      return [`${labels.get(id)}: lives ${lives}`, picks.length > 0 && `picks ${picks.join(" ")}`, ...notes]
        .filter(Boolean)
        .join(", ");
    }),
  ].join("\n");
}

function memory({ tables, table, call }: CallContext): string {
  const stats = tables.memoryStats(table);
  const kilobytes = (bytes: number): string => `${(bytes / 1024).toFixed(1)} KB`;
  return [
    ...Object.entries(call.memory).map(
      ([script, bytes]) => `The ${script} script: ${bytes ? kilobytes(bytes) : "not running"}`,
    ),
    `This table on the server: ${kilobytes(stats.table.stateBytes)}, ${stats.table.events} events`,
    `The server: ${Math.round(stats.process.rss / 2 ** 20)} MB, ${stats.process.loadedTables} tables loaded`,
  ].join("\n");
}
