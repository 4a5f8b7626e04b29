import { expect, test } from "vitest";
import { withFewAccents } from "../../messages/accents.ts";
import { messages } from "../../messages/messages.ts";
import { labelsOf } from "./labels.ts";
import { tableLabel } from "./table-name.ts";

const TOWER = `Z${"\u0301".repeat(110)}`;
const TRIMMED = "Z\u0301\u0301\u0301";

test("a pile of accents is trimmed in a sentence, a list, a label and a table's name", () => {
  const { wins } = messages("", { wins: "{name} wins!" });
  expect(wins({ name: TOWER })).toBe(`${TRIMMED} wins!`);
  expect(wins({ name: ["Ann", TOWER] })).toBe(`Ann and ${TRIMMED} wins!`);
  expect(labelsOf([{ id: "z", name: TOWER }]).get("z")).toBe(TRIMMED);
  expect(tableLabel(`${TOWER}'s table`)).toBe(`${TRIMMED}'s table`);
});

test("invisible characters between the accents do not hide a pile", () => {
  expect(withFewAccents(`Z${"\u0301\u200d".repeat(40)}!`)).toBe(`Z${"\u0301\u200d".repeat(3)}!`);
});

test.each(["Nguyễn".normalize("NFD"), "प्रियंका", "น้ำผึ้ง", "שָּׁרָה", "❤️‍🔥", "🏴󠁧󠁢󠁳󠁣󠁴󠁿"])("%s is kept whole", (name) => {
  expect(withFewAccents(name)).toBe(name);
});
