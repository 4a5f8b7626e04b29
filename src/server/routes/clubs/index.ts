import { clubRoutes } from "./clubs.ts";
import { standingsRoutes } from "./standings.ts";
import { clubTableRoutes } from "./tables.ts";

export const CLUB_ROUTES = [clubRoutes, clubTableRoutes, standingsRoutes];
