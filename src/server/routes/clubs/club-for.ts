import type { FastifyRequest } from "fastify";
import { CLUB_CLOSED, refuseAtClub } from "../../../clubs/club-refusals.ts";
import type { Club } from "../../../store/club/clubs.ts";
import { parseCode } from "../../../store/random-keys.ts";
import { codeIn, type ServerContext } from "../../context.ts";
import { Refused } from "../../http/refusals.ts";

/** Takes a code in any letter case, and answers 404 for a club that is unknown or closed. */
export async function clubFor({ store }: ServerContext, typed = ""): Promise<Club> {
  const code = parseCode(typed);
  const club = code && (await store.lastUsed.club(code)) && (await store.clubs.find(code));
  if (!club) throw new Refused(refuseAtClub("not_found", "no_such_club"));
  if (club.closed) throw new Refused(CLUB_CLOSED);
  return club;
}

/** The club that the route's `:code` names. */
export function clubIn(context: ServerContext, request: FastifyRequest): Promise<Club> {
  return clubFor(context, codeIn(request)?.code);
}
