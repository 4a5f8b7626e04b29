import { z } from "zod";

// What the object sends: one record a line, fields joined by "|", free text percent-escaped. Rezzed scripts never
// change, so fields and records may be added but never altered, and unknown ones are ignored.

export const keySchema = z
  .string()
  .regex(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i)
  .toLowerCase();
const key = keySchema;
const shortKey = z.string().transform(shortKeyOf);
const word = z.string().regex(/^[\w-]{1,32}$/);
const count = z.coerce.number().int().min(0).catch(0);
const numbers = z.string().transform((text) => text.split(",").slice(0, 10).map(Number).filter(Number.isInteger));
const avatar = z.object({ key, displayName: z.string().catch(""), userName: z.string().catch("") });

const input = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("touch"), id: word, avatar, part: count, face: count }),
  z.object({ kind: z.literal("answer"), id: word, avatar, ticket: z.string(), label: z.string() }),
  z.object({ kind: z.literal("choice"), id: word, avatar, ticket: z.string(), numbers }),
  z.object({ kind: z.literal(["sit", "stand"]), id: word, avatar }),
  z.object({ kind: z.literal("picture"), id: word, avatar: z.object({ key }), texture: key }),
]);
const INPUT_KINDS = new Set<unknown>(input.options.flatMap(({ shape }) => [...shape.kind.values]));

const callSchema = z.object({
  version: z.literal(["1", "2"]),
  /** The reply carries the same number. */
  number: z.coerce.number().int().min(0),
  run: word,
  token: z.string(),
  objectKey: key,
  cursor: z.string(),
  /** The object may have lost what it was showing. */
  redraw: z.boolean(),
  owner: avatar,
  secondLife: z.boolean(),
  /** Protocol 1: what `config` gives as the atlas, and link numbers by the display's name. */
  atlas: z.string().catch(""),
  parts: z.map(z.string(), count),
  /** Protocol 2, if the furniture's script is running: how many parts it has, and the textures in its contents. */
  furniture: z.object({ parts: count, textures: z.array(z.string()) }).optional(),
  config: z.array(z.object({ number: count, text: z.string() })),
  /** How many dialogs the object has been sent and has yet to open. */
  dialogsQueued: count,
  /** The seated avatars who are in the region. */
  here: z.array(shortKey),
  /** The part that each avatar sits on. */
  sitting: z.map(z.string(), count),
  /** The numbers that each avatar has touched towards a choice, and those who touched any just now. */
  choosing: z.map(shortKey, numbers.catch([])),
  busy: z.array(shortKey),
  /** What `llGetAgentLanguage` gave for the owner and for each input's avatar. Older scripts do not ask. */
  languages: z.map(shortKey, word.optional().catch(undefined)),
  memory: z.record(z.string(), count),
  /** One that cannot be read is null. It is taken all the same, or the object would send it for ever. */
  inputs: z.array(input.nullable().catch(null)),
});

export type Call = z.infer<typeof callSchema>;
export type Input = z.infer<typeof input>;
export type InputOf<Kind extends Input["kind"]> = Extract<Input, { kind: Kind }>;
export type Avatar = z.infer<typeof avatar>;

/** Far more than a script sends. It bounds the work that a forged call can ask for. */
const MOST_FIELDS = 64;

export function readCall(body: string): z.ZodSafeParseResult<Call> {
  const records = body.split("\n").map((line) => line.split("|", MOST_FIELDS).map(unescaped));
  const recordOf = (name: string): string[] | undefined => records.find(([first]) => first === name)?.slice(1);
  const fieldsOf = (name: string): string[] => recordOf(name) ?? [];
  const [version, number, run, token, objectKey, cursor, redraw] = fieldsOf("call");
  const [atlas, ...parts] = fieldsOf("parts");
  const [table, displays, floater] = fieldsOf("memory");
  const furniture = recordOf("furniture");

  return callSchema.safeParse({
    ...{ version, number, run, token, objectKey, cursor, atlas },
    redraw: redraw === "1",
    owner: avatarIn(fieldsOf("owner")),
    secondLife: fieldsOf("grid")[0]?.startsWith("Second Life") ?? false,
    parts: pairsIn(parts),
    furniture: furniture && { parts: furniture[0], textures: furniture.slice(1) },
    config: fieldsOf("config").flatMap((text, index, all) => (index % 2 ? [{ number: all[index - 1], text }] : [])),
    dialogsQueued: fieldsOf("dialogs")[0],
    here: fieldsOf("here"),
    sitting: pairsIn(fieldsOf("sitting")),
    choosing: pairsIn(fieldsOf("choosing")),
    busy: fieldsOf("busy"),
    languages: new Map(records.filter(([name]) => name === "language").map(([, key = "", tag]) => [key, tag])),
    memory: { table, [version === "1" ? "layout" : "furniture"]: displays, floater },
    inputs: records
      .filter(([kind]) => INPUT_KINDS.has(kind))
      .map(([kind, id, ...rest]) => {
        const [, texture, , first, second] = rest;
        const details = { texture, part: first, face: second, ticket: first, label: second, numbers: second };
        return { kind, id, avatar: avatarIn(rest), ...details };
      }),
  });
}

/** Enough of a key to tell ten avatars apart. Whole keys would take too much of the script's memory. */
export function shortKeyOf(key: string): string {
  return key.slice(0, 8);
}

function avatarIn([key, displayName, userName]: string[]): Record<keyof Avatar, string | undefined> {
  return { key, displayName, userName };
}

/** Fields such as "name=value". */
function pairsIn(fields: string[]): Map<string | undefined, string | undefined> {
  return new Map(fields.filter(Boolean).map((field) => [field.split("=")[0], field.split("=")[1]]));
}

function unescaped(field: string): string {
  try {
    return decodeURIComponent(field);
  } catch {
    return field;
  }
}
