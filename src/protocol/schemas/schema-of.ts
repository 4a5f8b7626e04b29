import type { z } from "zod";

/** Every optional field made compulsory, at every depth, so that a missing one shows. */
type Whole<Type> = Type extends object ? { [Key in keyof Type]-?: Whole<Exclude<Type[Key], undefined>> } : Type;
type Same<A, B> = [A, B] extends [B, A] ? unknown : never;

/** `schemaOf<Type>()(schema)` compiles only while the schema and the type have the same fields and values. */
export function schemaOf<Type>() {
  return <Schema extends z.ZodType>(
    schema: Schema & Same<Whole<z.output<Schema>>, Whole<Type>> & ([Type] extends [z.output<Schema>] ? unknown : never),
  ): Schema => schema;
}
