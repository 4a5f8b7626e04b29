import { configProblems } from "../messages/en/inworld-owner.ts";
import { BOARD_NAMES, type Placements, TEXTURE_NAMES, type Textures } from "./furniture/index.ts";
import type { Words } from "./languages.ts";
import { type Call, keySchema } from "./wire/call.ts";
import type { Rotation, Vector } from "./wire/orders.ts";

/** A linked prim cannot be further from its root. */
const FURTHEST = 50;

/** What the owner's notecard says. */
export interface Config {
  textures: Partial<Textures>;
  placements: Placements;
  /** Keys and usernames, as `userNameOf` spells them. */
  hosts: string[];
  /** One sentence for each line that was skipped. */
  problems: Words[];
}

export function readConfig(lines: Call["config"]): Config {
  const config: Config = { textures: {}, placements: {}, hosts: [], problems: [] };
  for (const { number, text } of lines) {
    const problem = readLine(config, text, number);
    if (problem) config.problems.push(problem);
  }
  return config;
}

/** "Ann Smith" is ann.smith, and "Ann Resident" is ann. */
export function userNameOf(typed: string): string {
  return typed
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ".")
    .replace(/\.resident$/, "");
}

/** Gives what is wrong with the line, if anything. */
function readLine(config: Config, text: string, line: number): Words | undefined {
  const setting = text.replace(/#.*/, "").trim();
  if (setting === "") return undefined;
  const [, typedName, value = ""] = /^([^=]*?)\s*=\s*(.*)$/.exec(setting) ?? [];
  if (typedName === undefined) return () => configProblems.notASetting({ line });
  const name = typedName.toLowerCase();

  const texture = TEXTURE_NAMES.find((texture) => texture === name);
  const board = BOARD_NAMES.find((board) => name.startsWith(`${board}_`));
  if (texture) {
    const key = keySchema.safeParse(value).data;
    if (key && /[^0-]/.test(key)) config.textures[texture] = key;
    else if (value !== "") return () => configProblems.notAKey({ line, texture });
  } else if (name === "hosts") {
    config.hosts.push(...value.split(/[,;]/).map(userNameOf).filter(Boolean));
  } else if (board && name === `${board}_offset`) {
    const offset = tupleIn<Vector>(value, 3);
    if (!offset) return () => configProblems.notAnOffset({ line });
    if (Math.hypot(...offset) > FURTHEST) return () => configProblems.tooFar({ line });
    config.placements[board] = { ...config.placements[board], offset };
  } else if (board && name === `${board}_rotation`) {
    const rotation = tupleIn<Rotation>(value, 4);
    const length = Math.hypot(...(rotation ?? []));
    if (!rotation || length === 0) return () => configProblems.notARotation({ line });
    const [x, y, z, w] = rotation;
    config.placements[board] = {
      ...config.placements[board],
      rotation: [x / length, y / length, z / length, w / length],
    };
    // The Second Life game's notecards name channels, which are not needed here.
  } else if (!name.endsWith("channel")) return () => configProblems.unknown({ line, name });
}

function tupleIn<Tuple extends number[]>(text: string, size: Tuple["length"]): Tuple | undefined {
  const fields = /^<(.*)>$/.exec(text)?.[1]?.split(",") ?? [];
  const readable = fields.length === size && fields.every((field) => /^\s*[-+]?(\d+\.?\d*|\.\d+)\s*$/.test(field));
  return readable ? (fields.map(Number) as Tuple) : undefined;
}
