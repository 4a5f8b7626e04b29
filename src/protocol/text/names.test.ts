import { describe, expect, test } from "vitest";
import { labelsOf, shortened } from "./labels.ts";
import { checkName, cleanName } from "./names.ts";

const FAMILY = "👨‍👩‍👧‍👦";

describe("cleaning", () => {
  test.each([
    ["trims", "  Ann \n", "Ann"],
    ["composes", "Zoe\u0308", "Zo\u00eb"],
    ["strips controls", "A\u0000n\u001bn\u0085", "Ann"],
    ["strips direction overrides", "\u202eAnn\u2066", "Ann"],
    ["trims what a control was hiding", "\u0007 Ann", "Ann"],
    ["composes across a control", "e\u0000\u0301", "\u00e9"],
    ["strips half a surrogate pair", "Ann\ud83d", "Ann"],
  ])("%s", (_, typed, name) => {
    expect(cleanName(typed)).toBe(name);
  });

  test.each([FAMILY, "🇳🇴", "李雷", "ليلى", "می\u200cخواهم", "a, b | c: ~<i>", "Bot"])("keeps %s", (name) => {
    expect([cleanName(name), checkName(name)]).toEqual([name, undefined]);
  });
});

describe("limits", () => {
  test.each(["", " ", "\u200b", "\u3164", "\u2800", "\u0301", "\u200d\ufe0f"])("%j shows nothing", (typed) => {
    expect(checkName(cleanName(typed)).message).toBe("A name needs at least one visible character.");
  });

  test("64 characters fit and 65 do not", () => {
    expect(checkName("a".repeat(64))).toBeUndefined();
    expect(checkName("a".repeat(65)).reason).toBe("name_too_long");
  });

  test("256 bytes fit and 257 do not", () => {
    expect(checkName("🎲".repeat(64))).toBeUndefined();
    expect(checkName(`${FAMILY.repeat(10)}1234567`).reason).toBe("name_too_long");
  });
});

describe("cutting", () => {
  test.each([
    ["Annabel", 7, "Annabel"],
    ["Annabel", 4, "Ann…"],
    ["Ann Lee", 5, "Ann…"],
    [FAMILY.repeat(3), 2, `${FAMILY}…`],
    ["🇳🇴🇸🇪🇩🇰🇫🇮", 3, "🇳🇴🇸🇪…"],
  ])("%s in %i characters is %s", (name, limit, cut) => {
    expect(shortened(name, limit)).toBe(cut);
  });
});

describe("namesakes", () => {
  const labels = (names, cut) => [
    ...labelsOf(
      Object.entries(names).map(([id, name]) => ({ id, name })),
      cut,
    ).values(),
  ];

  test("are tagged, and nobody else is", () => {
    expect(labels({ xxk3: "Ann", xxp7: "Ann", xxq1: "Bob" })).toEqual(["Ann #k3", "Ann #p7", "Bob"]);
  });

  test("get longer tags where their ids end alike", () => {
    expect(labels({ xak3: "Ann", xbk3: "Ann" })).toEqual(["Ann #ak3", "Ann #bk3"]);
  });

  test("include names that differ only invisibly", () => {
    expect(labels({ xxk3: "Ann", xxp7: "A\u200bnn" })).toEqual(["Ann #k3", "A\u200bnn #p7"]);
  });

  test("are isolated if they read right to left, with the tag after them", () => {
    expect(labels({ xxk3: "שרה", xxp7: "שרה" })).toEqual(["\u2068שרה\u2069 #k3", "\u2068שרה\u2069 #p7"]);
  });

  test("cannot be imitated by a name with a tag in it", () => {
    expect(new Set(labels({ xxk3: "Ann", xxp7: "Ann", xxq1: "Ann #k3" })).size).toBe(3);
  });

  test("include names that are alike once cut", () => {
    const cut = (name, reserved) => shortened(name, 10 - reserved);
    expect(labels({ xxk3: "Alexander I", xxp7: "Alexander II" }, cut)).toEqual(["Alexa… #k3", "Alexa… #p7"]);
  });

  test("include a bot, whose tag does not read as a negative number", () => {
    expect(labels({ "bot-1": "Cog", xxp7: "Cog" })).toEqual(["Cog #t1", "Cog #p7"]);
  });
});
