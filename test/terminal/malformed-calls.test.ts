import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { sqliteFileIn } from "../../src/store/database/sqlite.ts";
import { avatar } from "../support/terminal.ts";
import { checkedReply } from "../support/terminal-limits.ts";
import { rezTable } from "../support/terminal-region.ts";

const textOf = ({ bytes }: { bytes: Uint8Array }) => Buffer.from(bytes).toString();

test("a call that cannot be read is refused with its cause, and changes nothing", async () => {
  const { terminal, view } = await rezTable({ names: ["Ann"] });
  const { seq } = await view();
  const good = terminal.body();
  for (const [body, status, cause] of [
    ["", 400, "invalid"],
    ["{}", 400, "version"],
    [new Uint8Array([0xff, 0, 0xfe]), 400, "version"],
    [good.replace("call|1|", "call|3|"), 400, "version"],
    [good.replace(/^call\|1\|\d+/, "call|1|x"), 400, "number"],
    [good.replace(terminal.key, "no key"), 400, "objectKey"],
    [good.replace(/\nowner.*/, ""), 400, "owner"],
    [good + "\n".repeat(33_000), 413, "too_large"],
  ] as const) {
    const reply = await terminal.post(body);
    expect([reply.status, textOf(reply)]).toEqual([status, expect.stringContaining(cause)]);
  }
  expect((await view()).seq).toBe(seq);
});

test("an input that cannot be read is taken and skipped, so that it blocks no other", async () => {
  const { terminal, names } = await rezTable();
  const ann = avatar("Ann");
  terminal.inputs.push("touch", "touch|id|no key|A|a", `answer|id|${ann.key}|A|a`);
  terminal.report("picture", ann, "%3Cscript%3E");
  terminal.report("touch", avatar(""), "100%", "%E0%A4%A");
  await terminal.touch(ann);
  expect(await names()).toEqual(["100%", "Ann"]);
});

test("a ticket whose place was tampered with does nothing", async () => {
  const { terminal, avatars, start, view } = await rezTable({ names: ["Ann", "Bo"], rules: { picking: "together" } });
  await start();
  const dialog = terminal.dialogOf(avatars[0]);
  const [seals] = dialog.ticket.split(":");
  for (const place of ["", "constructor", "host", "people:kick", "pick:9.9", "leaders:-1e99", "x".repeat(500)]) {
    terminal.reportAnswer(avatars[0], "1", { ...dialog, ticket: `${seals}:${place}` });
  }
  terminal.reportAnswer(avatars[0], "99", { ticket: `${seals}:pick:1.1:-7:99.NaN`, text: "", buttons: ["99"] });
  await terminal.settle();
  expect((await view()).players.map(({ picks }) => picks)).toEqual([[], []]);
  expect(terminal.toldTo(avatars[0])).toHaveLength(8);
});

test("records and fields from a newer script are ignored", async () => {
  const { terminal } = await rezTable();
  const body = `${terminal.body().replace("\n", "|more\n")}\nweather|fine`;
  expect(checkedReply(await terminal.post(body)).orders).toEqual([]);
});

test("a server that cannot use its database sends no 5xx and no end marker, then recovers", async () => {
  const { server, terminal, names } = await rezTable();
  terminal.reportTouch(avatar("Ann"));
  const database = new Sqlite(sqliteFileIn(server.data));
  onTestFinished(() => void database.close());
  database.exec("create trigger full before insert on events begin select raise(abort, 'The disk is full.'); end");
  const reply = await terminal.post(terminal.body());
  expect([reply.status, textOf(reply)]).toEqual([200, "unavailable"]);
  database.exec("drop trigger full");
  await terminal.settle();
  expect(await names()).toEqual(["Ann"]);
});
