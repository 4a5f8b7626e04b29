import { type Client, playOut } from "./client.ts";

export const FAST_RULES = { pace: "instant", lives: 1, turnSeconds: 600 };

export function tellNight(client: Client, code: string, type: string, fields = {}) {
  return client.ok("POST", `/api/nights/${code}/commands`, { type, ...fields });
}

/** The first client founds a club and plans a night there, and all of them enter. Gives the night. */
export async function enteredNight(clients: Client[], plan = {}) {
  const [host] = clients;
  const club = await host.ok("POST", "/api/clubs", { name: "The Crypt" });
  const body = { heats: 1, tableSize: 3, breakSeconds: 0, rules: FAST_RULES, ...plan };
  let night = await host.ok("POST", `/api/clubs/${club.code}/nights`, body);
  for (const client of clients) night = await tellNight(client, night.code, "enter");
  return night;
}

/** Plays out the games of the heat or final, and gives the night once it has taken in their results. */
export async function playDeal(clients: Client[], night) {
  const [reader] = clients;
  const open = night.tables.filter(({ result }) => !result);
  await Promise.all(open.map(async ({ code }) => playOut(clients, await reader.view(code))));
  const isOpen = (table) => !table.result && open.some(({ code, game }) => table.code === code && table.game === game);
  let latest = await reader.get(`/api/nights/${night.code}`);
  while (latest.tables.some(isOpen)) latest = await reader.get(`/api/nights/${night.code}?after=${latest.seq}&wait=1`);
  return latest;
}
