/** How long a club's lists may grow. Every host and ban is copied to every table, so these multiply. */
export const CLUB_CAPS = { cohosts: 20, bans: 200, listedTables: 50, unusedInvites: 20 } as const;
