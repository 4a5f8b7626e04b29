import { randomUUID } from "node:crypto";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { sqliteFileIn } from "../../src/store/database/sqlite.ts";
import { Client } from "../support/client.ts";
import { localServer } from "../support/terminal-region.ts";

test("only an object that calls back with its token marks its table as one to keep", async () => {
  const server = await localServer();
  const [owner, object] = [randomUUID(), randomUUID()];
  const call = async (token: string) => {
    const body = `call|1|1|run|${token}|${object}||0\nowner|${owner}|Ann|resident`;
    return (await new Client(server.url).request("POST", "/api/inworld", body)).text;
  };
  await call("");
  await call(/^token\|(.+)$/m.exec(await call(""))[1]);

  const database = new Sqlite(sqliteFileIn(server.data), { readonly: true });
  onTestFinished(() => void database.close());
  const counts = database.prepare("select count(*) as rezzed, count(called_at) as kept from terminals").get();
  expect(counts).toEqual({ rezzed: 2, kept: 1 });
});
