// Fails on a missing, unused or malformed message. With a language's tag, it checks that translation alone.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Translation } from "../../src/messages/translations.ts";
import { root } from "../checkout.js";
import { englishGroups } from "./catalogue.ts";
import { translationFaults } from "./translation-faults.ts";
import { unusedMessages } from "./unused.ts";

const TRANSLATIONS = join(root, "src", "messages", "translations");

const only = process.argv[2];
const groups = englishGroups().filter(({ name }) => name);
const english: Translation = Object.fromEntries(
  groups.map(({ name, messages }) => [name, Object.fromEntries(messages.map(({ key, english }) => [key, english]))]),
);
const files = only ? [`${only}.json`] : readdirSync(TRANSLATIONS);
const faults = [...(only ? [] : englishFaults()), ...files.flatMap(faultsIn)];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;

function englishFaults(): string[] {
  const names = groups.map(({ name }) => name);
  const sources = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !file.startsWith(join("messages", "en")))
    .map((file) => readFileSync(join(root, "src", file), "utf8"));
  const build = readFileSync(join(root, "src", "web", "index.html"), "utf8");
  const inHtml = (id: string): boolean => build.includes(`%${id.replace("documentMessages.", "")}%`);
  return [
    ...names.filter((name, index) => names.indexOf(name) !== index).map((name) => `en: two groups are named ${name}`),
    ...unusedMessages(english, sources).flatMap((id) => (inHtml(id) ? [] : [`en: ${id}: nothing reads it`])),
    ...translationFaults(english, english).map((fault) => `en: ${fault}`),
  ];
}

function faultsIn(file: string): string[] {
  // A TextDecoder drops the byte order mark that some editors write.
  const text = new TextDecoder().decode(readFileSync(join(TRANSLATIONS, file)));
  try {
    return translationFaults(english, JSON.parse(text)).map((fault) => `${file}: ${fault}`);
  } catch (error) {
    return [`${file}: ${(error as Error).message}`];
  }
}
