import { z } from "zod";
import { decodeText } from "../../decode-text.ts";
import { knownRefusal } from "../../protocol/schemas/commands.ts";
import { type GameRecord, recordSchema, rollSchema } from "../game-record.ts";

const outline = z.object({ commitment: z.string(), rolls: z.array(z.unknown()) });

/** The record in a file, or what is wrong with the file, worded to follow its name. */
export async function readRecord(bytes: Uint8Array): Promise<GameRecord | string> {
  const decoded = await decodeText(bytes);
  if (typeof decoded !== "string") {
    if (decoded.failure === "binary") return "is not a game record: it is not JSON";
    return `has a damaged character in line ${decoded.line}: download it again`;
  }
  const text = decoded.trim();
  if (text === "") return "is not a game record: it is empty";
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return `is not a game record: it is ${text.startsWith("{") ? "broken or cut-off" : "not"} JSON`;
  }
  const rough = outline.safeParse(data);
  if (!rough.success) return 'is not a game record: it is JSON, but lacks "commitment" or "rolls"';
  const parsed = recordSchema.safeParse(data);
  if (parsed.success) return parsed.data;

  const { path = [], message = "" } = parsed.error.issues[0] ?? {};
  const roll = path[0] === "rolls" ? rough.data.rolls[Number(path[1])] : undefined;
  const round = rollSchema.pick({ round: true }).safeParse(roll).data?.round;
  const where = round === undefined ? "" : `in round ${round}, `;
  return `is a damaged game record: ${where}"${path.join(".")}" is not right (${knownRefusal(message)?.message ?? message})`;
}
