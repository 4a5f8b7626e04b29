import { debugLines, privateMessages } from "../../messages/en/inworld-displays.ts";
import { nightDialogs } from "../../messages/en/inworld-nights.ts";
import { currentLocale, shortList } from "../../messages/messages.ts";
import { claimUrl, DEVICE_LINK_MINUTES } from "../../protocol/links.ts";
import { rulesText } from "../../protocol/text/house-rules.ts";
import type { CallContext } from "../context.ts";
import type { Words } from "../languages.ts";
import { type SeatedAvatar, seatedAvatars } from "../seated-avatars.ts";
import { labelsWithin } from "../wire/fit.ts";
import type { Effect } from "./screens/screen.ts";

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

/** What to tell the one avatar who asked. */
export async function privateMessageFor(
  context: CallContext,
  playerId: string,
  kind: NonNullable<Effect["privateMessage"]>,
): Promise<Words> {
  if (kind === "memory") return () => memory(context);
  if (kind === "debug") {
    const avatars = await seatedAvatars(context);
    return () => debugState(context, avatars);
  }
  const { secret } = await context.store.signInLinks.create(playerId, "device", context.table.state.code);
  const url = claimUrl(context.baseUrl, secret, kind === "menu_link");
  const minutes = DEVICE_LINK_MINUTES;
  if (kind !== "night_link") return () => privateMessages[kind]({ minutes, url });
  return () => nightDialogs.link({ minutes, link: url, url: `${context.baseUrl}n/${context.club?.night?.code}` });
}

function debugState({ table, call, furniture }: CallContext, avatars: SeatedAvatar[]): string {
  const outOfRegion = avatars.filter(({ present, player }) => !present && player.lives > 0);
  const view = table.view();
  const { code, seq, game, phase, round, status } = view;
  const labels = labelsWithin(view.players, 24);
  const lines = [
    [debugLines.table({ code, seq }), view.locked && debugLines.locked()],
    [debugLines.game({ game, phase, round, status: status.kind })],
    [
      debugLines.object({ version: call.version, parts: call.furniture?.parts ?? call.parts.size }),
      furniture && debugLines.furnished(),
    ],
    [rulesText(view.rules)],
    ...view.players.map(({ id, lives, picks, out }) => [
      debugLines.player({ name: labels.get(id) ?? id, lives }),
      picks.length > 0 && debugLines.picks({ numbers: picks.join(" ") }),
      out,
      id === view.perilId && debugLines.inPeril(),
      view.waitingFor.includes(id) && debugLines.awaited(),
      outOfRegion.some(({ player }) => player.id === id) && debugLines.absent(),
    ]),
  ];
  return lines.map((parts) => shortList(parts.flatMap((part) => part || []))).join("\n");
}

function memory({ tables, table, call }: CallContext): string {
  const stats = tables.memoryStats(table);
  const kilobytes = (bytes: number): string => (bytes / 1024).toLocaleString(currentLocale(), ONE_DECIMAL);
  return [
    ...Object.entries(call.memory).map(([script, bytes]) =>
      bytes ? debugLines.scriptMemory({ script, kilobytes: kilobytes(bytes) }) : debugLines.scriptStopped({ script }),
    ),
    debugLines.tableMemory({ kilobytes: kilobytes(stats.table.stateBytes), events: stats.table.events }),
    debugLines.serverMemory({ megabytes: Math.round(stats.process.rss / 2 ** 20), tables: stats.process.loadedTables }),
  ].join("\n");
}
