import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseSync, Visitor } from "vite";
import { root } from "../checkout.js";

const FOLDER = join(root, "src", "messages", "en");

interface Span {
  start: number;
  end: number;
}

/** A message as it stands in a file of the English catalogue. */
interface Written extends Span {
  key: string;
  english: string;
}

/** One call of `messages`, or of `untranslated`, whose group has no name. */
export interface Group {
  name: string;
  nameAt?: Span;
  messages: Written[];
}

export function groupsIn(code: string): Group[] {
  const groups: Group[] = [];
  new Visitor({
    CallExpression({ arguments: args }) {
      const [first, sources] = [args[0], args.at(-1)];
      if (sources?.type !== "ObjectExpression") return;
      const messages = sources.properties.flatMap((property) => {
        if (property.type !== "Property" || property.key.type !== "Identifier") return [];
        const { key, value } = property;
        if (value.type !== "Literal") return [];
        return [{ key: key.name, english: String(value.value), start: value.start, end: value.end }];
      });
      groups.push(
        first?.type === "Literal" ? { name: String(first.value), nameAt: first, messages } : { name: "", messages },
      );
    },
  }).visit(parseSync("messages.ts", code).program);
  return groups;
}

export function englishGroups(): Group[] {
  return readdirSync(FOLDER).flatMap((file) => groupsIn(readFileSync(join(FOLDER, file), "utf8")));
}
