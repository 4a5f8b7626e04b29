import { describe, expect, test } from "vitest";
import { englishGroups } from "../../scripts/messages/catalogue.ts";
import { fullestClubs, fullestTable, LEADERS } from "../../test/support/fullest-tables.ts";
import { HOST, lobbyOf } from "../../test/support/game.ts";
import { displayStateOf, Wall } from "../../test/support/wall.ts";
import { inLanguage } from "../messages/current-language.ts";
import { seasonDisplays } from "../messages/en/inworld-clubs.ts";
import { boardWords, letteredLines } from "../messages/en/inworld-furniture.ts";
import { feudWords } from "../messages/en/inworld-vendetta.ts";
import { REAL_LANGUAGES } from "../messages/languages.ts";
import { TRANSLATIONS } from "../messages/translations.ts";
import { nightSignOf, stageText } from "./club/night-text.ts";
import { screenAt } from "./dialogs/tickets.ts";
import { chatLines } from "./displays/chat-lines.ts";
import { displayOrders } from "./displays/table-displays.ts";
import { lettered, spelt } from "./furniture/font.ts";
import { PARTS } from "./furniture/parts.ts";
import { LIMITS } from "./wire/fit.ts";

const TABLES = ["classic", "vendetta"].flatMap((mode) => [5, 10].map((seats) => fullestTable(mode, seats)));
const VIEWS = TABLES.flatMap(({ views }) => views);
const CLUBS = fullestClubs();
/** Every phase in no club, and every stage of a night with a full lobby and with a game. */
const SITUATIONS = [
  ...VIEWS.map((view) => ({ view, club: undefined })),
  ...CLUBS.flatMap((club) =>
    [TABLES[1].views[0], TABLES[3].views.find(({ phase }) => phase === "picking")].map((view) => ({ view, club })),
  ),
];
const OLD_PARTS = new Map(["status", "dice", "leaderboard", "seat1", "seat10"].map((name, index) => [name, index + 2]));

const over = (texts, bytes) => [...new Set(texts)].filter((text) => Buffer.byteLength(text) > bytes);

/** Every screen that this viewer can reach, before any cut. Paths that differ only in their numbers count as one. */
function screensOf(viewer) {
  const screens = new Map();
  const visit = (path) => {
    const kind = path.join().replace(/\d+/g, "#");
    const screen = screens.has(kind) ? undefined : screenAt(viewer, path);
    if (!screen) return;
    screens.set(kind, screen);
    for (const { go } of screen.buttons) if (go) visit(go);
  };
  visit(["home"]);
  return screens;
}

describe.each(REAL_LANGUAGES)("in %s", (language) => {
  const written = (write) => inLanguage(language, write);

  test("every dialog's text and labels fit, and its labels differ", () => {
    const reached = SITUATIONS.flatMap(({ view, club }) => {
      const ghost = view.players.find(({ lives }) => lives === 0)?.id;
      return [...new Set([HOST, view.perilId, ghost, view.queue[0]?.id, "stranger"])].flatMap((playerId) => {
        const viewer = { view, club, playerId, language, leaders: LEADERS, newcomers: LEADERS, furnished: true };
        return playerId ? [...written(() => screensOf(viewer))] : [];
      });
    });
    const screens = reached.map(([, screen]) => screen);
    const labels = screens.map(({ buttons }) => buttons.map(({ label }) => label));
    expect(new Set(reached.map(([path]) => /^\w+/.exec(path)[0])).size).toBe(22);
    expect.soft(over(labels.flat(), LIMITS.button)).toEqual([]);
    expect.soft(labels.find((each) => new Set(each).size < each.length || each.length > 12)).toBeUndefined();
    const texts = screens.map(({ text }) => text);
    expect(over(texts, LIMITS.dialogText).slice(0, 4)).toEqual([]);
  });

  test("no hover text has to be cut", () => {
    const texts = SITUATIONS.flatMap(({ view, club }) =>
      [{}, { floaterOffsets: undefined }, { floaterOffsets: undefined, parts: OLD_PARTS }].flatMap((build) =>
        written(() => {
          const outOfRegion = new Set(view.waitingFor.slice(1));
          const shown = { leaders: LEADERS, outOfRegion, season: club?.season, night: nightSignOf(club, view.code) };
          return displayOrders(displayStateOf({ view }, { ...shown, ...build }));
        }),
      ),
    ).map((order) => decodeURIComponent(order.split("|").at(-1)));
    expect(texts.filter((text) => text.includes("Maximiliana")).length).toBeGreaterThan(100);
    const cut = over(texts, LIMITS.hoverText - 6).filter((text) => text.endsWith("…"));
    expect(cut.slice(0, 4)).toEqual([]);
  });

  test("chat fits, and so does any private message with two names or a link in it", () => {
    const said = TABLES.flatMap(({ events, people }) => [...chatLines(events, people, language)]);
    const lines = said.flatMap(({ text }) => text ?? []);
    expect(over(lines, LIMITS.chat)).toEqual([]);
    const told = englishGroups()
      .filter(({ name }) => /(Refusals|Prompts|Notices|Dialogs|News|Problems|ownStanding|privateMessages)$/.test(name))
      .flatMap(({ name, messages }) =>
        messages.map(({ key, english }) => TRANSLATIONS[language]?.[name][key] ?? english),
      );
    expect(over(told, LIMITS.chat - 400)).toEqual([]);
  });

  test.skipIf(language === "ja")("the lettering spells its words, and leaves room for names", () => {
    const values = { who: "W".repeat(10), count: 3, value: 30, first: "A", second: "B" };
    const lines = written(() => [
      ...["pick", "give", "rolling", "ready"].flatMap((move) =>
        Object.values(letteredLines).flatMap((line) => [1, 3].map((count) => [line({ ...values, move, count }), 40])),
      ),
      ...CLUBS.map(({ shownNight }) => [stageText(shownNight, "TEST", values.who), 40]),
      [boardWords.emptySeat(), 12],
      [boardWords.unspellable({ tag: "K3" }), 12],
      [boardWords.noGames(), 2 * PARTS.leaderboard.columns.length - 3],
      [seasonDisplays.title({ season: 12 }), 2 * PARTS.leaderboard.columns.length - 2],
      ...Object.entries(feudWords).map(([key, words]) => [words(), ["aims", "haunts"].includes(key) ? 7 : 18]),
    ]);
    const unfit = lines.filter(([text, room]) => !spelt(text) || lettered(text).length > room).map(([text]) => text);
    expect([...new Set(unfit)]).toEqual([]);
  });
});

test.each([
  ["de", lettered(TRANSLATIONS.de.letteredLines.noPlayers)],
  ["ja", "TAKE A SEAT TO PLAY"],
])("the boards of a table in %s say %s", (language, line) => {
  const wall = inLanguage(language, () => new Wall(displayStateOf(lobbyOf([]))));
  expect(wall.text(PARTS.waiting.strips, 1)[0].trim()).toBe(line.trim());
});
