import { fileURLToPath } from "node:url";
import { Command, Option } from "commander";
import { renderUnicodeCompact } from "uqr";
import { localUrl, sharedUrl } from "../server/addresses.ts";
import type { Settings } from "../server/context.ts";
import { startServer } from "../server/server.ts";
import { Store } from "../store/store.ts";
import { type DatabaseFlags, databaseUrlOption, openDatabase } from "./database.ts";
import { dataOption, parsePort, parseSwitch, parseTrustProxy, publicUrlOption } from "./flags.ts";

type ServeFlags = Omit<Settings, "webDirectory"> & DatabaseFlags;

export function serveCommand(): Command {
  return new Command("serve")
    .description("run the game server")
    .addOption(new Option("--port <port>", "the port to listen on").env("PORT").default(3000).argParser(parsePort))
    .addOption(
      new Option("--host <address>", "0.0.0.0 opens it to the local network").env("PERIL_HOST").default("127.0.0.1"),
    )
    .addOption(dataOption())
    .addOption(databaseUrlOption())
    .addOption(publicUrlOption())
    .addOption(
      new Option(
        "--trust-proxy [addresses]",
        "which proxies' forwarded headers to believe; alone, true or 1 believes anyone",
      )
        .env("PERIL_TRUST_PROXY")
        .argParser(parseTrustProxy),
    )
    .addOption(
      new Option("--contact <text>", "how players reach you, such as an email address, for the privacy page")
        .env("PERIL_CONTACT")
        .argParser((text) => text.trim()),
    )
    .option("--no-rate-limit", "lift every limit on rates and counts, for load tests (env: PERIL_NO_RATE_LIMIT)")
    .action(serve);
}

async function serve(flags: ServeFlags): Promise<void> {
  const settings: Settings = {
    ...flags,
    rateLimit: flags.rateLimit && parseSwitch(process.env.PERIL_NO_RATE_LIMIT ?? "") !== true,
    // The same path from src/cli and from dist/cli.
    webDirectory: process.env.PERIL_WEB_DIR ?? fileURLToPath(new URL("../../dist/web", import.meta.url)),
  };
  const database = await openDatabase(flags);
  const server = await startServer(new Store(database), settings).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "EADDRINUSE")
      throw new Error(`port ${flags.port} is already in use. Choose another with --port.`);
    throw new Error(`cannot serve on ${flags.host}:${flags.port}: ${error.message}`);
  });

  const signalled = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  printAddresses({ ...settings, port: server.port });
  await signalled;
  await server.close();
}

function printAddresses(settings: Settings): void {
  console.log(`Peril Dice is running at ${localUrl(settings)}`);
  const shared = sharedUrl(settings);
  if (shared) console.log(`Friends can join at ${shared}\n${renderUnicodeCompact(shared)}`);
  else console.log("Only this computer can reach it. To let friends on your network join, add --host 0.0.0.0");
}
