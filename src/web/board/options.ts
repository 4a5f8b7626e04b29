import { boardText } from "../../messages/en/board-page.ts";
import { eitherList } from "../../messages/messages.ts";
import { PANELS } from "./panels.ts";

export type Panel = (typeof PANELS)[number];

export interface BoardOptions {
  /** Null for the whole board. */
  panel: Panel | null;
  codeHidden: boolean;
  transparent: boolean;
  reactionsHidden: boolean;
}

const CHOICES = {
  panel: PANELS,
  code: ["shown", "hidden"],
  background: ["table", "none"],
  reactions: ["shown", "hidden"],
};

/** What a query string asks for, or what is wrong with it: a mistyped `code=hidden` must not show the code on a stream. */
export function boardOptionsIn(search: string): BoardOptions | { mistake: string } {
  const query = new URLSearchParams(search);
  const asked = (name: string): string | undefined => query.get(name)?.trim().toLowerCase();
  for (const [name, choices] of Object.entries(CHOICES)) {
    const value = asked(name);
    if (value === undefined || choices.some((choice) => choice === value)) continue;
    return { mistake: boardText.badOption({ name, choices: eitherList(choices) }) };
  }
  return {
    panel: PANELS.find((panel) => panel === asked("panel")) ?? null,
    codeHidden: asked("code") === "hidden",
    transparent: asked("background") === "none",
    reactionsHidden: asked("reactions") === "hidden",
  };
}
