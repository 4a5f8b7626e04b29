import { Client } from "./client.ts";
import { runCli, type ServerProcess } from "./server-process.ts";

/** What `peril-dice operator` prints for a running server. */
export function operatorLink({ data, flags, url }: ServerProcess, ...more: string[]) {
  const at = flags.indexOf("--database-url");
  const database = at < 0 ? ["--data", data] : flags.slice(at, at + 2);
  const { stdout, stderr, status } = runCli(["operator", ...database, "--public-url", url, ...more]);
  if (status !== 0) throw new Error(stderr);
  return new URL(stdout);
}

export async function claimOperatorLink(url: string, secret: string) {
  const client = new Client(url);
  return Object.assign(client, await client.ok("POST", "/api/links/operator", { secret }));
}

export function operatorOf(server: ServerProcess): Promise<Client> {
  return claimOperatorLink(server.url, operatorLink(server).hash.slice(1));
}
