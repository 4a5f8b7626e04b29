import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { inLanguage } from "../../src/messages/current-language.ts";
import { announcements } from "../../src/messages/en/announcements.ts";
import { clubTabNames, tablesTabText } from "../../src/messages/en/club-menu.ts";
import { homeMessages } from "../../src/messages/en/home.ts";
import { nightHostText } from "../../src/messages/en/night-page.ts";
import { inputRefusals } from "../../src/messages/en/refusals.ts";
import { shellMessages } from "../../src/messages/en/shell.ts";
import { lobbyText, tablePageText, turnText } from "../../src/messages/en/table-page.ts";
import { LANGUAGE_COOKIE, REAL_LANGUAGES } from "../../src/messages/languages.ts";
import { TRANSLATIONS } from "../../src/messages/translations.ts";
import { playOut, startGame } from "../support/client.ts";
import { newPlayers, ownServer, sharedServer } from "../support/shared-server.ts";
import { axeViolations } from "./axe.ts";
import { hasChromium, INSECURE_HOST, useChromium } from "./chromium.ts";
import { stageClub } from "./club-page.ts";
import { category, menu } from "./host-page.ts";
import { PHONE_SIZE } from "./night-screens.ts";
import { outOfReach } from "./on-screen.ts";
import { expectScriptWithin, scriptsOf } from "./scripts.ts";
import { button, codeOf, logLines } from "./table-page.ts";

const speaks = (page: Page, language: string) => page.locator(`html[lang="${language}"] main`).waitFor();

describe.runIf(hasChromium)("languages in the browser", () => {
  const { visit, expectErrors } = useChromium();
  const server = sharedServer();

  test("two people read one table, its announcements and its refusals, each in their browser's language", async () => {
    expectErrors(/status of 400/);
    const [host] = await newPlayers(server, "Host");
    const code = await host.openTable();
    const readers = [];
    for (const [language, locale] of [
      ["de", "de-AT"],
      ["ja", "ja-JP"],
    ] as const) {
      const page = await visit(`${server.url}/t/${code}`, { locale });
      await speaks(page, language);
      const name = page.getByLabel(inLanguage(language, shellMessages.yourName));
      await name.fill("\u200b");
      await name.press("Enter");
      await page.getByRole("alert").getByText(inLanguage(language, inputRefusals.name_blank)).waitFor();
      await name.fill(locale);
      await button(page, inLanguage(language, lobbyText.joinWithName)).click();
      await button(page, inLanguage(language, tablePageText.leave)).waitFor();
      readers.push({ page, language });
    }
    await host.send(code, { type: "set_language", language: "fr" });
    for (const { page, language } of readers) {
      const line = inLanguage(language, () => announcements.languageSet({ language: "Français" }));
      await expect.poll(() => logLines(page)).toContain(line);
      await speaks(page, language);
    }
  });

  test("a choice outranks the browser and the address, keeps the seat, and lasts under the server's sub-path", async () => {
    const { url } = await ownServer(["--public-url", "http://127.0.0.1/dice/"]);
    const [host] = await newPlayers({ url: `${url}/dice` }, "Host");
    const code = await host.openTable();
    const page = await visit(`${url}/dice/t/${code}?lang=de`, { locale: "fr", viewport: PHONE_SIZE });
    await page.getByLabel("Dein Name").fill("Ann");
    await page.keyboard.press("Enter");
    await button(page, inLanguage("de", tablePageText.leave)).waitFor();
    await button(page, "Sprache").click();
    await page.getByRole("button", { name: "Deutsch", pressed: true }).waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await button(page, "Español").click();

    await button(page, inLanguage("es", tablePageText.leave)).waitFor();
    expect(page.url()).toBe(`${url}/dice/t/${code}`);
    expect(await page.context().cookies()).toContainEqual(
      expect.objectContaining({ name: LANGUAGE_COOKIE, value: "es", path: "/dice/" }),
    );
    await page.goto(`${url}/dice/`);
    await speaks(page, "es");
  });

  test("every player's page offers the choice on a small phone, and a table's host has it in their profile", async () => {
    expectErrors(/status of 40[04]/);
    const players = await newPlayers(server, "Ann", "Bob");
    const { code } = await playOut(players, await startGame(players, { rules: { lives: 1 } }));
    const club = await stageClub(players[0]);
    const night = await club.planNight();
    const page = await visit(server.url, { as: players[1], viewport: PHONE_SIZE });
    const paths = [
      `t/${code}`,
      `t/${code}/games/1`,
      `c/${club.code}`,
      `n/${night}`,
      "",
      "privacy",
      "in-world",
      "claim",
      "nowhere",
    ];
    for (const path of paths) {
      await page.goto(`${server.url}/${path}`);
      await expect.poll(() => outOfReach(button(page, "Language")), { message: path }).toEqual([]);
    }

    const host = await visit(`${server.url}/t/${code}`, { as: players[0], viewport: PHONE_SIZE });
    await button(host, "Your profile").click();
    await button(host, "日本語").click();
    await speaks(host, "ja");
  });

  test("a board follows the language that the host gives its table, unless its address names one", async () => {
    const [host] = await newPlayers(server, "Host");
    const code = await host.openTable();
    const url = `${server.url}/t/${code}`;
    const [board, fixed] = [await visit(`${url}/board`, { locale: "fr" }), await visit(`${url}/board?lang=es`)];
    for (const screen of [board, fixed]) await screen.locator(".status").waitFor();
    await speaks(board, "en");
    let reloads = 0;
    fixed.on("load", () => reloads++);

    const page = await visit(`${url}#host`, { as: host });
    await (await category(page, "Table")).getByLabel("Table language").selectOption("Deutsch");
    await menu(page).getByText("The table's language is changed.").waitFor();
    await speaks(board, "de");
    await host.send(code, { type: "join" });
    await fixed.locator(".seat").getByText("Host").waitFor();
    expect(reloads).toBe(0);
    await speaks(page, "en");
  });

  test("new tables, and a night's board, take the language of the page that opens them", async () => {
    const [host] = await newPlayers(server, "Host");
    const page = await visit(server.url, { as: host, locale: "de" });
    const press = (label: () => string) => button(page, inLanguage("de", label)).click();
    for (const label of [homeMessages.openTable, homeMessages.playNow]) {
      await page.goto(server.url);
      await press(label);
      await page.waitForURL("**/t/*");
      expect((await host.view(codeOf(page))).language).toBe("de");
    }

    const club = await stageClub(host);
    await page.goto(club.url);
    await press(shellMessages.hostMenu);
    await press(clubTabNames.tables);
    const opened = page.waitForResponse(`**${club.api}/tables`);
    await page
      .locator(".host-page")
      .getByRole("button", { name: inLanguage("de", tablesTabText.open) })
      .click();
    expect((await (await opened).json()).language).toBe("de");

    await page.goto(`${server.url}/n/${await club.planNight()}`);
    const path = await page.getByRole("link", { name: inLanguage("de", nightHostText.board) }).getAttribute("href");
    await speaks(await visit(`${server.url}/${path}`, { locale: "fr" }), "de");
  });

  test.each(REAL_LANGUAGES)("a table in %s loads no other language, and 50 KB of script at most", async (language) => {
    const [host] = await newPlayers(server, "Host");
    const code = await host.openTable();
    await host.send(code, { type: "add_bot" });
    // An insecure page is sent gzip and never Brotli, so this is the larger figure.
    const page = await visit(`http://${INSECURE_HOST}:${server.port}/t/${code}`, { locale: language });
    await page.getByLabel(inLanguage(language, shellMessages.yourName)).fill("Ann");
    for (const label of [lobbyText.joinWithName, lobbyText.start])
      await button(page, inLanguage(language, label)).click();
    await button(page, inLanguage(language, turnText.pickForMe)).waitFor();
    await expectScriptWithin(page, 50_000);

    const addresses = (await scriptsOf(page)).map(({ name }) => new URL(name).pathname);
    const script = (await Promise.all(addresses.map(async (path) => (await host.request("GET", path)).text))).join();
    const isLoaded = (other: typeof language) => script.includes(inLanguage(other, turnText.tumbling));
    expect(REAL_LANGUAGES.filter(isLoaded)).toEqual([language]);
  });

  test.each(["de", "es", "fr", "pt-BR"] as const)("the cut fonts have every letter of %s", async (language) => {
    const page = await visit(server.url, { locale: language });
    const words = JSON.stringify(TRANSLATIONS[language]);
    const letters = [...new Set(words + words.toUpperCase())].filter((letter) => /\p{L}|[¿¡«»„]/u.test(letter));
    const fonts = await page.evaluate(async (text) => {
      for (const font of ["700 1em Cinzel", "400 1em 'Alegreya Sans'", "700 1em 'Alegreya Sans'"]) {
        const line = document.body.appendChild(document.createElement("p"));
        line.style.font = font;
        line.textContent = text;
      }
      // A whole font is asked for only once the cut one has come, and lacks a letter.
      for (let round = 0; round < 3; round++) await new Promise(requestAnimationFrame).then(() => document.fonts.ready);
      return [...document.fonts].filter(({ status }) => status !== "unloaded").map(({ unicodeRange }) => unicodeRange);
    }, letters.join(""));
    expect(fonts).toEqual(Array(3).fill(expect.stringContaining("U+152-153")));
  });
});
