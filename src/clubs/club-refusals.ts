import { clubRefusals } from "../messages/en/club-refusals.ts";
import { refusalsFrom } from "../protocol/refusal.ts";

export const refuseAtClub = refusalsFrom(clubRefusals);

export const CLUB_CLOSED = refuseAtClub("not_found", "club_closed");
export const CLUB_OWNER_ONLY = refuseAtClub("not_owner", "club_owner_only");
export const CLUB_HOSTS_ONLY = refuseAtClub("not_owner", "club_hosts_only");
