import { z } from "zod";

// What the object sends: one record a line, fields joined by "|", free text percent-escaped. Rezzed scripts never
// change, so fields and records may be added but never altered, and unknown ones are ignored.

const key = z
  .string()
  .regex(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i)
  .toLowerCase();
const word = z.string().regex(/^[\w-]{1,32}$/);
const count = z.coerce.number().int().min(0).catch(0);
const avatar = z.object({ key, displayName: z.string().catch(""), userName: z.string().catch("") });

const input = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("touch"), id: word, avatar }),
  z.object({ kind: z.literal("answer"), id: word, avatar, ticket: z.string(), label: z.string() }),
  z.object({ kind: z.literal("picture"), id: word, avatar: z.object({ key }), texture: key }),
]);

const callSchema = z.object({
  version: z.literal("1"),
  /** The reply carries the same number. */
  number: z.coerce.number().int().min(0),
  run: word,
  token: z.string(),
  objectKey: key,
  cursor: z.string(),
  /** The object has drawn over its own displays, or may have lost them. */
  redraw: z.boolean(),
  owner: avatar,
  secondLife: z.boolean(),
  atlas: key.nullable().catch(null),
  /** Link numbers by the part's name. */
  parts: z.map(z.string(), count),
  /** The seated avatars who are in the region. */
  here: z.array(z.string()),
  memory: z.object({ table: count, layout: count, floater: count }),
  /** One that cannot be read is null. It is taken all the same, or the object would send it for ever. */
  inputs: z.array(input.nullable().catch(null)),
});

export type Call = z.infer<typeof callSchema>;
export type Input = z.infer<typeof input>;
export type Avatar = z.infer<typeof avatar>;

export function readCall(body: string): z.ZodSafeParseResult<Call> {
  const records = body.split("\n").map((line) => line.split("|").map(unescaped));
  const fieldsOf = (name: string): string[] => records.find(([first]) => first === name)?.slice(1) ?? [];
  const [version, number, run, token, objectKey, cursor, redraw] = fieldsOf("call");
  const [atlas, ...parts] = fieldsOf("parts");
  const [table, layout, floater] = fieldsOf("memory");
  return callSchema.safeParse({
    ...{ version, number, run, token, objectKey, cursor, atlas },
    redraw: redraw === "1",
    owner: avatarIn(fieldsOf("owner")),
    secondLife: fieldsOf("grid")[0]?.startsWith("Second Life") ?? false,
    parts: new Map(parts.map((part) => [part.split("=")[0], part.split("=")[1]])),
    here: fieldsOf("here"),
    memory: { table, layout, floater },
    inputs: records
      .filter(([kind]) => kind === "touch" || kind === "answer" || kind === "picture")
      .map(([kind, id, ...rest]) => ({
        kind,
        id,
        avatar: avatarIn(rest),
        texture: rest[1],
        ticket: rest[3],
        label: rest[4],
      })),
  });
}

function avatarIn([key, displayName, userName]: string[]): Record<keyof Avatar, string | undefined> {
  return { key, displayName, userName };
}

function unescaped(field: string): string {
  try {
    return decodeURIComponent(field);
  } catch {
    return field;
  }
}
