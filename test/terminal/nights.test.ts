import { describe, expect, test } from "vitest";
import { nightSignOf } from "../../src/inworld/club/night-text.ts";
import { PARTS as FURNITURE } from "../../src/inworld/furniture/parts.ts";
import { Client } from "../support/client.ts";
import { TestTable } from "../support/game.ts";
import { avatar, ROOT } from "../support/terminal.ts";
import { roomWithNight } from "../support/terminal-club.ts";
import { AWKWARD_NAMES, followLink, rezFurniture } from "../support/terminal-region.ts";
import { displayStateOf, Wall } from "../support/wall.ts";

const crowd = (count: number) => ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gil"].slice(0, count).map((n) => avatar(n));

describe.each([
  ["the first release", undefined],
  ["furniture", rezFurniture],
])("a night across two tables of %s", (_, rez) => {
  test("is entered by touch, says where to play and what is on, and ends with a champion", async () => {
    const room = await roomWithNight({}, rez);
    const avatars = crowd(5);
    const signs = () => room.terminals.map(({ texts }) => texts.get(ROOT));
    await room.enter(avatars.slice(0, 3));
    await room.enter(avatars.slice(3), room.tables[1]);
    expect(signs()[1]).toMatch(/^Table B: Olive Owner's table\nClub night: entry is open/);
    expect(await room.tables[0].names()).toEqual([]);

    await room.command({ type: "start" });
    for (const who of avatars) {
      const table = await room.tableOf(who);
      const letter = "AB"[room.tables.indexOf(table)];
      expect(table.terminal.toldTo(who).filter((line) => line.startsWith("Heat 1 of 1"))).toEqual([
        `Heat 1 of 1 has begun. You play at Table ${letter} (Olive Owner's table): its letter is over it.`,
      ]);
      expect(table.terminal.texts.get(ROOT)).toMatch(new RegExp(`^Table ${letter}.*\nHeat 1 of 1`));
    }

    await room.runUntil(({ upNext }) => upNext === "final" && signs().every((sign) => /Break/.test(sign)), avatars);
    for (const sign of signs()) expect(sign).toMatch(/Break: the final in \d+ seconds/);
    expect(signs().join()).not.toMatch(/join|ready/i);
    for (const who of avatars)
      expect(room.heardBy(who).join()).toMatch(/You are \d(st|nd|rd|th) of 5, with \d+ points/);

    await room.terminals[0].touch(avatars[0]);
    expect(room.terminals[0].dialogOf(avatars[0]).text).toMatch(
      / of 5, with \d+ points\.\n1\. \w+ 100\n1\. \w+ 100\n3\. /,
    );

    await room.runUntil(({ phase }) => phase === "final");
    await room.settle();
    for (const who of avatars) {
      const news = (await room.tableOf(who)) ? "You are in the final!" : "Watch it at Table ";
      expect(room.heardBy(who).join()).toContain(news);
      expect(room.heardBy(who).join()).not.toContain("Touch Ready");
    }

    const { championName } = await room.runUntil(({ phase }) => phase === "finished", avatars);
    await room.settle();
    for (const sign of signs()) expect(sign).toContain(`Champion: ${championName}`);
    for (const who of avatars) {
      const subject = who.displayName === championName ? "You are" : `${championName} is`;
      const told = room.heardBy(who).filter((line) => line.includes("champion"));
      expect(told).toEqual([`${subject} the champion of the club night!`]);
    }
    expect(await room.club.standings()).toHaveLength(5);
  });
});

test("twenty long names are all told, once, within the first release's short replies", async () => {
  const room = await roomWithNight({ tableSize: 10 });
  for (const table of room.tables) await table.command({ type: "rename_table", name: "龍".repeat(30) });
  const avatars = [...AWKWARD_NAMES, ...AWKWARD_NAMES].map((name) => avatar(name));
  await room.enter(avatars);
  await room.command({ type: "start" });
  for (const who of avatars) expect(room.heardBy(who).filter((line) => line.includes("has begun"))).toHaveLength(1);
  for (const { texts } of room.terminals) expect(texts.get(ROOT).match(/♥/g)).toHaveLength(10);
});

test("an avatar withdraws, is refused when the tables are full, and can follow in a browser", async () => {
  const room = await roomWithNight();
  const [{ terminal }] = room.tables;
  const avatars = crowd(7);
  const [ann, gil] = [avatars[0], avatars[6]];
  await room.enter(avatars);
  expect(terminal.toldTo(gil).at(-1)).toContain("Every in-world seat is taken");

  await terminal.touch(ann);
  await terminal.press(ann, "Club night");
  expect(terminal.dialogOf(ann).text).toContain("One heat, then a final. 6 players have entered.");
  expect(terminal.dialogOf(ann).buttons).toEqual(["Open in browser", "Menu", "Close", "Withdraw"]);
  await terminal.press(ann, "Withdraw");
  await terminal.press(gil, "Enter night");
  expect((await room.night()).standings.map(({ name }) => name).sort()).toEqual(["Bo", "Cy", "Di", "Ed", "Flo", "Gil"]);

  await terminal.touch(gil);
  await terminal.press(gil, "Club night", "Open in browser");
  expect(terminal.toldTo(gil).at(-1)).toContain(`/n/${room.code}`);
  const browser = await followLink(room.server, terminal.toldTo(gil).at(-1));
  expect((await browser.get(`/api/nights/${room.code}/me`)).player.name).toBe("Gil");
});

test("one of the club's hosts starts, pauses and cancels from a table", async () => {
  const room = await roomWithNight();
  const [{ terminal, owner, idOf }] = room.tables;
  const avatars = crowd(2);
  await terminal.touch(owner);
  await terminal.press(owner, "Club night");
  expect(terminal.dialogOf(owner).buttons).not.toContain("Start night");
  await room.club.command({ type: "set_cohost", playerId: await idOf(owner), cohost: true });
  await terminal.press(owner, "Menu", "Club night", "Start night");
  expect(terminal.toldTo(owner).at(-1)).toBe("A night needs at least two entrants.");

  await room.enter(avatars);
  await terminal.press(owner, "Start night");
  await room.settle();
  const dealt = (await room.tableOf(avatars[0])).terminal;
  await dealt.touch(owner);
  await dealt.press(owner, "Pause");
  expect(await room.night()).toMatchObject({ phase: "heat", paused: true });
  await dealt.press(owner, "Resume", "Cancel night", "Yes, cancel");
  await room.settle();
  expect(await room.night()).toMatchObject({ phase: "cancelled", paused: false });
  for (const who of avatars) expect(room.heardBy(who)).toContain("The club night has been cancelled.");
});

test("an avatar who sits out is told so", async () => {
  const room = await roomWithNight();
  const avatars = crowd(4);
  await room.enter(avatars);
  // The second object is taken away.
  room.terminals.pop();
  const offlineAt = Date.now() + 61_000;
  await room.runUntil(() => Date.now() > offlineAt);
  await room.command({ type: "start" });
  const { sittingOut, standings } = await room.night();
  const { name } = standings.find(({ playerId }) => playerId === sittingOut[0]);
  const told = avatars.filter((who) => room.heardBy(who).some((line) => line.includes("You sit it out")));
  expect(told.map(({ displayName }) => displayName)).toEqual([name]);
});

test("an absent avatar is not prompted, and is offered I'm back at any table", async () => {
  const rules = { lives: 3, pace: "brisk", turnSeconds: 30, onTimeout: "autoplay" };
  const room = await roomWithNight({ rules });
  const [ann, bo] = crowd(2);
  await room.enter([ann, bo]);
  await room.command({ type: "start" });
  const table = await room.tableOf(ann);
  const { terminal } = table;
  await room.runUntil(() => terminal.dialogs.get(ann.key)?.buttons.includes("I'm back"), [bo]);
  const sentToAnn = () => terminal.executed.filter(({ order }) => order[1] === ann.key).length;
  const [sent, { round }] = [sentToAnn(), await table.view()];
  await room.runUntil(async () => (await table.view()).round > round, [bo]);
  expect(sentToAnn()).toBe(sent);
  expect([...terminal.floaters.values()].map(({ text }) => text).join()).toMatch(/Ann \S+ ABSENT/);

  const other = room.terminals.find((each) => each !== terminal);
  await other.touch(ann);
  await other.press(ann, "I'm back");
  expect((await table.view()).absent).not.toContain(await table.idOf(ann));
  expect(other.toldTo(ann).at(-1)).toContain("You play at Table ");
});

describe("a dealt avatar", () => {
  /** All of them sit at the second table, and the deal needs only the first. */
  async function dealtAcrossTheRoom() {
    const room = await roomWithNight({}, rezFurniture);
    const avatars = crowd(3);
    const [dealt, chairs] = room.tables;
    await room.enter(avatars);
    for (const who of avatars) await chairs.terminal.sit(who);
    expect(await chairs.names()).toHaveLength(3);
    // Of two tables with one name, either may be used.
    await dealt.command({ type: "rename_table", name: "Alpha" });
    await room.command({ type: "start" });
    return { room, avatars, dealt, chairs };
  }

  test("is directed from another table's chair, loses that seat, and is asked by dialog until they sit", async () => {
    const { avatars, dealt, chairs, room } = await dealtAcrossTheRoom();
    const [ann] = avatars;
    expect(chairs.terminal.toldTo(ann).at(-1)).toBe("Your game is not at this table. Go to Table A (Alpha).");
    expect(await chairs.names()).toEqual([]);
    const asked = avatars.filter(({ key }) => dealt.terminal.dialogs.get(key)?.buttons.includes("Pick for me"));
    expect(asked).toHaveLength((await dealt.view()).waitingFor.length);

    await chairs.terminal.stand(ann);
    await chairs.terminal.sit(ann, 5);
    expect(chairs.terminal.toldTo(ann).at(-1)).toBe("You play at Table A (Alpha).");
    await chairs.touch(ann, "ready");
    expect(await chairs.names()).toEqual([]);
    await chairs.terminal.stand(ann);
    await dealt.terminal.sit(ann);
    await dealt.terminal.stand(ann);
    dealt.terminal.here = [];
    await room.settle();
    expect((await dealt.view()).players.map(({ lives, gone }) => [lives, gone])).toEqual(Array(3).fill([1, false]));
  });

  test("keeps their game when the table is rezzed again or its script is reset", async () => {
    const { room, avatars, dealt } = await dealtAcrossTheRoom();
    dealt.terminal.restartScript();
    await dealt.terminal.settle();
    const again = dealt.terminal.rezzedAgain();
    room.terminals[0] = again;
    const { tables } = await room.runUntil(({ upNext }) => upNext === "final", avatars);
    expect(tables[0].result.placings).toHaveLength(3);
  });

  test("is found within a poll of a game in play, even at a table that was empty", async () => {
    const room = await roomWithNight({}, rezFurniture);
    expect(room.terminals.map(({ seconds }) => seconds)).toEqual([10, 10]);
    await room.enter(crowd(2));
    expect(room.terminals.map(({ seconds }) => seconds)).toEqual([3, 3]);
    await room.command({ type: "start" });
    expect(room.terminals.map(({ seconds }) => seconds)).toEqual([1.5, 1.5]);
  });
});

test("a latecomer who touches a reserved table is offered the night, and no seat", async () => {
  const room = await roomWithNight({ heats: 2 }, rezFurniture);
  const [ann, bo, cy] = crowd(3);
  await room.enter([ann, bo]);
  await room.command({ type: "start" });
  const table = await room.tableOf(ann);
  await table.touch(cy, "number");
  await table.terminal.press(cy, "Menu");
  expect(table.terminal.dialogOf(cy).buttons).not.toEqual(
    expect.arrayContaining([expect.stringMatching(/Join|Queue/)]),
  );
  await table.terminal.press(cy, "Enter night");
  await room.runUntil(({ heat }) => heat === 2, [ann, bo]);
  expect(await (await room.tableOf(cy)).names()).toContain("Cy");
});

test("the furniture spells what is on, and cuts a champion's name to fit", async () => {
  const room = await roomWithNight();
  const open = await new Client(room.server.url).get(`/api/nights/${room.code}`);
  const lineFor = (changes: object) => {
    const shownNight = { ...open, ...changes };
    const club = { code: "", name: "", season: undefined, tables: [], night: shownNight, shownNight };
    const state = displayStateOf(new TestTable(), { night: nightSignOf(club, "") });
    return new Wall(state).text(FURNITURE.waiting.strips)[0].trim();
  };
  expect(lineFor({ dealAt: open.now + 3 * 86_400_000 })).toBe("CLUB NIGHT IN 3 DAYS");
  expect(lineFor({ phase: "heat", heat: 1, dealAt: open.now + 28_000 })).toBe("BREAK: HEAT 2 IN 30 SECONDS");
  expect(lineFor({ phase: "heat", heat: 1, upNext: null })).toBe("HEAT 1: OTHER TABLES ARE PLAYING");
  expect(lineFor({ phase: "finished", championId: "id", championName: "Zoë ".repeat(12) })).toMatch(
    /^CHAMPION: ZOE .*…$/,
  );
});
