import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { LANGUAGE_NAMES, PSEUDO } from "../../src/messages/languages.ts";
import { operatorOf } from "../support/operator.ts";
import { newPlayers, ownServer } from "../support/shared-server.ts";
import { hasChromium, useChromium } from "./chromium.ts";
import { stageClub } from "./club-page.ts";
import { TOURS } from "./tours.ts";

/** What is alike in every language. */
const NOT_WORDS = [
  /https?:\/\/\S+|\bn\/\w+/g, // Addresses
  /\b[A-Z\d]{6}\b|\b[\da-f]{8,}\b|#[\w-]+/g, // Codes, hashes and the tags of namesakes
  /^(load .ar|Outbound).*/g, // What OpenSimulator is told
  /[\w.-]+\.(lsl|png|txt|[io]ar|com)\b/g, // Files and hosts
  /\b(CSV|JSON|UTC)\b/g,
  /^[A-Z][a-z]+\/[A-Z].*/g, // Time zones
  ...Object.values(LANGUAGE_NAMES),
];

/** Each text that someone can see or hear and that has an ASCII letter, which no message of the pseudo-language has. */
async function untranslatedOn(page: Page): Promise<string[]> {
  const texts = await page.evaluate(() => [
    document.title,
    ...[...document.querySelectorAll("#app *")].flatMap((element) => [
      ...["aria-label", "aria-valuetext", "title", "placeholder", "alt"].map(
        (name) => element.getAttribute(name) ?? "",
      ),
      ...["::before", "::after"].map((part) => /"(.*)"/.exec(getComputedStyle(element, part).content)?.[1] ?? ""),
      element.matches("input:not([type], [readonly])") ? (element as HTMLInputElement).value : "",
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : "")),
    ]),
  ]);
  const wordsIn = (text: string) => NOT_WORDS.reduce<string>((rest, pattern) => rest.replaceAll(pattern, ""), text);
  return [...new Set(texts)].filter((text) => /[a-z]/i.test(wordsIn(text)));
}

describe.runIf(hasChromium)("in the pseudo-language, no text bypasses the catalogue", () => {
  const { visit } = useChromium();

  async function look(page: Page, screen: string) {
    expect.soft(await untranslatedOn(page), screen).toEqual([]);
  }

  test.each(TOURS)("in %s", (_, tour) => tour({ language: PSEUDO, visit, look }));

  test("nor where the operator has removed the names of a club and its owner", async () => {
    const server = await ownServer();
    const [owner] = await newPlayers(server, "Rude");
    const club = await stageClub(owner, "Ruder");
    const night = await club.planNight({}, [owner]);
    const operator = await operatorOf(server);
    for (const path of [`clubs/${club.code}`, `players/${owner.id}`])
      await operator.ok("DELETE", `/api/operator/${path}/name`);

    const page = await visit(server.url, { as: owner, locale: PSEUDO });
    for (const path of ["/", `/c/${club.code}`, `/n/${night}`, `/n/${night}/board`]) {
      await page.goto(server.url + path);
      await page.getByText("Úññáɱéð çĺúƀ").first().waitFor();
      await look(page, path);
    }
  });

  test("as a page in English does", async () => {
    const page = await visit((await ownServer()).url);
    await page.getByLabel("Your name").waitFor();
    expect(await untranslatedOn(page)).toEqual(expect.arrayContaining(["Your name", "Language"]));
  });
});
