import { expect, test } from "vitest";
import { TRANSLATIONS } from "../../src/messages/translations.ts";
import { Client } from "../support/client.ts";
import { enteredNight } from "../support/nights.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { Watcher } from "../support/socket.ts";

const server = sharedServer();
const stranger = new Client(server.url);
const notSeatedIn = (language) => TRANSLATIONS[language].ruleRefusals.not_seated;
const READY = { type: "ready", ready: true };

async function ownTable() {
  const [ann] = await newPlayers(server, "Ann");
  return { ann, code: await ann.openTable() };
}

async function languageOfPage(path, headers = {}) {
  return /<html lang="(.*?)"/.exec((await stranger.request("GET", path, undefined, headers)).text)[1];
}

test.each([
  ["de-AT", "de"],
  ["it, ja;q=0.5, fr;q=0.8", "fr"],
  ["pt-PT", "pt-BR"],
  ["ES-419", "es"],
  ["de;q=0, ja", "ja"],
])("Accept-Language: %s changes a refusal's message to %s, and nothing else", async (header, language) => {
  const { ann, code } = await ownTable();
  const send = (headers) => ann.request("POST", `/api/tables/${code}/commands`, READY, headers);
  const [english, asked] = [await send({}), await send({ "accept-language": header })];
  expect(asked.body.error).toEqual({ ...english.body.error, message: notSeatedIn(language) });
  expect([asked.status, asked.headers.get("content-language")]).toEqual([english.status, language]);
});

test.each([
  { "accept-language": "*" },
  { "accept-language": "it" },
  { "accept-language": ";;,q=" },
  { "accept-language": "en, de;q=0.9" },
  { cookie: "peril_language=de" },
])("a message stays English with %o, even at a table in another language", async (headers) => {
  const { ann, code } = await ownTable();
  await ann.send(code, { type: "set_language", language: "ja" });
  const { body } = await ann.request("POST", `/api/tables/${code}/commands`, READY, headers);
  expect(body.error).toMatchObject({ reason: "not_seated", message: expect.stringMatching(/^[ -~]+$/) });
});

test("two sockets at one table are each refused in their own language", async () => {
  const { ann, code } = await ownTable();
  const authorization = `Bearer ${ann.token}`;
  const byHeader = await Watcher.open(ann, code, { authorization, "accept-language": "fr" });
  const byAddress = await Watcher.open(ann, code, { authorization, "accept-language": "fr" }, "?lang=ja");
  expect((await byHeader.ask(READY)).error.message).toBe(notSeatedIn("fr"));
  expect((await byAddress.ask(READY)).error.message).toBe(notSeatedIn("ja"));
});

test("a refused file names its line in the caller's language", async () => {
  const { ann, code } = await ownTable();
  const path = `/api/tables/${code}/leaderboard/import`;
  const { body } = await ann.request("POST", path, "name,wins,losses\nAnn,1,2\nBo,x,2", { "accept-language": "ja" });
  expect(body.error).toMatchObject({ params: { line: 3 }, message: expect.stringMatching(/3\s?行/) });
});

test("only a host sets the table's language, and only to one that the game speaks", async () => {
  const { ann, code } = await ownTable();
  const [bo] = await newPlayers(server, "Bo");
  expect((await ann.view(code)).language).toBe("en");
  expect(await bo.refusal(code, { type: "set_language", language: "de" })).toBe("not_owner");
  expect(await ann.refusal(code, { type: "set_language", language: "it" })).toBe("invalid");
  expect((await ann.send(code, { type: "set_language", language: "de" })).language).toBe("de");
  expect((await ann.ok("POST", "/api/tables", { language: "pt-BR" })).language).toBe("pt-BR");
});

test("a page is in the language of its address, or else its reader's choice, or else the browser's", async () => {
  const browser = { "accept-language": "es" };
  const chosen = { ...browser, cookie: "peril_language=fr" };
  expect(await languageOfPage("/")).toBe("en");
  expect(await languageOfPage("/", browser)).toBe("es");
  expect(await languageOfPage("/", { ...browser, cookie: "peril_language=../x" })).toBe("es");
  expect(await languageOfPage("/nowhere", chosen)).toBe("fr");
  expect(await languageOfPage("/?lang=ja", chosen)).toBe("ja");
  expect(await languageOfPage("/operator", chosen)).toBe("en");
});

test("the board is in the table's language, and the table's page in its reader's", async () => {
  const { ann, code } = await ownTable();
  await ann.send(code, { type: "set_language", language: "de" });
  const chosen = { cookie: "peril_language=fr" };
  expect(await languageOfPage(`/t/${code}/board`, chosen)).toBe("de");
  expect(await languageOfPage(`/t/${code}`, chosen)).toBe("fr");
});

test("a night's calendar file is in the language of the page that links to it", async () => {
  const { code, club } = await enteredNight(await newPlayers(server, "Ann"), { startsAt: Date.now() + 86_400_000 });
  const fileFor = (headers) => stranger.request("GET", `/api/nights/${code}/calendar.ics`, undefined, headers);
  const summaryIn = (language) => `SUMMARY:${TRANSLATIONS[language].nightCalendar.title.replace("{club}", club.name)}`;
  expect((await fileFor({ "accept-language": "de" })).text).toContain(summaryIn("de"));
  expect((await fileFor({ "accept-language": "de", cookie: "peril_language=es" })).text).toContain(summaryIn("es"));
});

test("a removed club's stand-in is in the reader's language in link previews and calendar files", async () => {
  const [ann] = await newPlayers(server, "Ann");
  const { code, club } = await enteredNight([ann], { startsAt: Date.now() + 86_400_000 });
  await ann.ok("DELETE", "/api/me");
  for (const path of [`/c/${club.code}`, `/n/${code}`, `/api/nights/${code}/calendar.ics`]) {
    const { text } = await stranger.request("GET", `${path}?lang=de`);
    expect(text, path).toContain(TRANSLATIONS.de.madeUpClubNames.removed);
  }
});
