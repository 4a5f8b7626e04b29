import { expect, test } from "vitest";
import { unusedMessages } from "./unused.ts";

const ENGLISH = { menu: { open: "Open", close: "Close" } };
const importing = (names, code) => `import { ${names} } from "../messages/en/menu.ts";\n${code}`;

test.each([
  ["by its name", [importing("menu", "menu.open()")], ["menu.close"]],
  ["by another name", [importing("menu as text", "text.close()")], ["menu.open"]],
  ["while its keys are words elsewhere", [importing("menu", "menu.open()"), "socket.close()"], ["menu.close"]],
  ["by an index", [importing("menu", "menu[action]()"), 'const action = "close";'], ["menu.open"]],
  ["by nothing that imports it", ["menu.open(); menu.close();"], ["menu.open", "menu.close"]],
])("a group that is read %s", (_how, sources, unused) => {
  expect(unusedMessages(ENGLISH, sources)).toEqual(unused);
});
