import { z } from "zod";

export const tableParams = z.object({ code: z.string() });

/** A whole number in an address, within what the database's integer columns hold. */
export const counter = z.coerce.number().int().min(0).max(2_000_000_000);
