import { z } from "zod";
import { REACTIONS } from "../reactions.ts";
import { text } from "./view.ts";

export const reactRequest = z.object({ reaction: z.enum(REACTIONS) });

export const sentReaction = reactRequest.extend({ playerId: text, name: text });
