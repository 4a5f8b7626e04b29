import { z } from "zod";
import { exportedRowSchema } from "../../leaderboard/files/row.ts";
import { tableEvent } from "../../protocol/schemas/events.ts";
import * as boards from "../../protocol/schemas/leaderboards.ts";
import * as games from "../../protocol/schemas/past-games.ts";
import * as players from "../../protocol/schemas/players.ts";
import * as service from "../../protocol/schemas/service.ts";
import { next, person, tableState, tableView, text, time } from "../../protocol/schemas/view.ts";
import { recordSchema } from "../../records/game-record.ts";

/** What the OpenAPI document says of a route, beyond the schemas that the route itself validates with. */
export interface Operation {
  id: string;
  summary: string;
  /** 200, unless given. */
  status?: number;
  json?: z.ZodType;
  /** The media types of an answer, or of a body, that is not JSON. */
  gives?: string[];
  takes?: string[];
  identity?: "needed" | "optional";
}

export const gameRecord = recordSchema;
const events = z.array(tableEvent);
const PICTURES = ["image/png", "image/jpeg", "image/webp"];

function anyone(id: string, summary: string, json?: z.ZodType, more?: Partial<Operation>): Operation {
  return { id, summary, ...(json && { json }), ...more };
}

function player(...described: Parameters<typeof anyone>): Operation {
  return { ...anyone(...described), identity: "needed" };
}

function either(...described: Parameters<typeof anyone>): Operation {
  return { ...anyone(...described), identity: "optional" };
}

/** By tag, then by route. */
export const OPERATIONS: Record<string, Record<string, Operation>> = {
  Players: {
    "POST /api/players": anyone("createPlayer", "Become a player", person.extend({ token: text }), { status: 201 }),
    "GET /api/me": either("getMe", "Who I am, and my tables", players.me),
    "PATCH /api/me": player("rename", "Change my name", players.profile),
    "GET /api/tables/:code/me": either("getMeAtTable", "Who I am at one table", players.meAtTable),
    "DELETE /api/tables/:code/me": anyone(
      "forgetAvatar",
      "Sign out an avatar",
      z.object({ forgotten: z.literal(true) }),
    ),
    "PUT /api/me/picture": player("setPicture", "Upload my picture", players.profile, { takes: PICTURES }),
    "DELETE /api/me/picture": player("removePicture", "Remove my picture", players.profile),
    "PUT /api/tables/:code/me/picture": player(
      "setPictureAtTable",
      "Upload a picture for who I am here",
      players.profile,
      { takes: PICTURES },
    ),
    "DELETE /api/tables/:code/me/picture": player(
      "removePictureAtTable",
      "Remove the picture of who I am here",
      players.profile,
    ),
    "GET /api/pictures/:id": { id: "getPicture", summary: "A picture", gives: PICTURES },
    "GET /api/me/links": player("getLinks", "Whether I have a recovery link", players.myLinks),
    "POST /api/me/links": player("createLink", "Make a sign-in link", players.newLink, { status: 201 }),
    "POST /api/links/preview": anyone("previewLink", "Whom a link would sign in", players.linkPreview),
    "POST /api/links/claim": anyone(
      "claimLink",
      "Sign in with a link",
      players.profile.extend({ token: text, homeTable: text.optional() }),
    ),
  },
  Tables: {
    "POST /api/tables": player("createTable", "Open a table", tableView, { status: 201 }),
    "POST /api/practice": player("practise", "Play three bots at my practice table", tableView),
    "GET /api/tables/:code": either("getTable", "The view, at once or when seq passes `after`", tableView),
    "POST /api/tables/:code/commands": player("sendCommand", "Send a command, answered once it is on disk", tableView),
    "GET /api/tables/:code/live": either("watchTable", "A WebSocket of updates and commands", undefined, {
      status: 101,
    }),
    "GET /api/tables/:code/debug": player(
      "debugTable",
      "For hosts: the state and its last events",
      z.object({ now: time, state: tableState, recentEvents: events }),
    ),
    "GET /api/tables/:code/memory": player("getMemory", "For hosts: memory in use", service.memoryStats),
  },
  History: {
    "GET /api/tables/:code/events": anyone("listEvents", "Events, oldest first", z.object({ events, next })),
    "GET /api/tables/:code/games": anyone("listGames", "Ended games, newest first", games.pastGamesPage),
    "GET /api/tables/:code/games/:number": anyone("getRecord", "A game's record", gameRecord),
    "GET /api/tables/:code/games/:number/odds": anyone("getOdds", "How an ended game's odds moved", games.oddsHistory),
  },
  Leaderboards: {
    "GET /api/tables/:code/leaderboard": anyone("getLeaderboard", "The leaderboard", boards.leaderboardPage),
    "GET /api/tables/:code/leaderboard/export": anyone(
      "exportLeaderboard",
      "The leaderboard as a file",
      z.object({ rows: z.array(exportedRowSchema) }),
      { gives: ["text/csv"] },
    ),
    "POST /api/tables/:code/leaderboard/import": player(
      "importLeaderboard",
      "For the owner: import old records",
      boards.importAnswer,
      { takes: ["application/octet-stream"] },
    ),
    "POST /api/tables/:code/leaderboard/merge": player(
      "mergeRecord",
      "For the owner: give a player an old record",
      z.object({ merged: z.literal(true) }),
    ),
  },
  "In-world": {
    "POST /api/inworld": {
      id: "callFromWorld",
      summary: "One call from an in-world table",
      takes: ["text/plain"],
      gives: ["text/plain"],
    },
    "GET /api/kit": anyone(
      "getKit",
      "The kit's scripts",
      z.object({ server: text, allowingLine: text.nullable(), texts: z.record(text, text) }),
    ),
    "GET /api/kit/:file": {
      id: "getKitFile",
      summary: "One of the kit's files",
      gives: ["text/plain", "image/png", "application/zip"],
    },
  },
  Service: {
    "GET /api/server": anyone("getServer", "How a friend reaches this server", service.serverInfo),
    "GET /api/openapi.json": anyone("getOpenApi", "This document", z.looseObject({ openapi: text })),
    "GET /healthz": anyone("checkHealth", "200 while the database works", z.object({ status: z.literal("ok") })),
    "GET /metrics": { id: "getMetrics", summary: "Metrics in Prometheus form", gives: ["text/plain"] },
  },
};
