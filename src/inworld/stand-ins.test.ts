import { expect, test } from "vitest";
import { fullestClubs, fullestTable } from "../../test/support/fullest-tables.ts";
import { HOST } from "../../test/support/game.ts";
import { displayStateOf } from "../../test/support/wall.ts";
import { inLanguage } from "../messages/current-language.ts";
import { TRANSLATIONS } from "../messages/translations.ts";
import { PLAYER_NAMES, REMOVED_CLUB } from "../protocol/made-up-names.ts";
import { nightSignOf } from "./club/night-text.ts";
import { screenAt } from "./dialogs/tickets.ts";
import { displayOrders } from "./displays/table-displays.ts";
import { boardNames } from "./furniture/names.ts";

const { madeUpPlayerNames, madeUpClubNames } = TRANSLATIONS.de;
const [lobby] = fullestTable("classic", 5).views;
const CLUBS = fullestClubs();
const name = PLAYER_NAMES.removed;
const inGerman = (write) => inLanguage("de", write);
const hoverTexts = (state) => displayOrders({ ...state, floaterOffsets: undefined }).join("\n");

test("the lettering spells a stand-in in the table's language", () => {
  const names = inGerman(() => boardNames([{ id: "ann", name }], new Map(), 20));
  expect(names.get("ann")).toBe(madeUpPlayerNames.removed.toUpperCase());
});

test("hover text words the stand-in of a winner who has left, and of a champion", () => {
  const afterGame = displayStateOf({ view: { ...lobby, lastGame: { winnerId: "gone", winnerName: name } } });
  expect(inGerman(() => hoverTexts(afterGame))).toContain(madeUpPlayerNames.removed);

  const won = CLUBS.find(({ shownNight }) => shownNight.phase === "finished");
  const club = { ...won, shownNight: { ...won.shownNight, championName: name } };
  const afterNight = inGerman(() =>
    hoverTexts({ ...displayStateOf({ view: lobby }), night: nightSignOf(club, "TEST") }),
  );
  expect(afterNight).toContain(madeUpPlayerNames.removed);
});

test.each(["club", "night"])("the %s dialog words a removed club's stand-in", (screen) => {
  const viewer = { view: lobby, club: { ...CLUBS[0], name: REMOVED_CLUB }, playerId: HOST };
  expect(inGerman(() => screenAt(viewer, [screen])).text).toContain(madeUpClubNames.removed);
});
