// Node cannot import boardgame.io's folders as ES modules, and the files behind them have no types of their own.
declare module "boardgame.io/dist/cjs/core.js" {
  export * from "boardgame.io/core";
}
declare module "boardgame.io/dist/cjs/client.js" {
  export * from "boardgame.io/client";
}
declare module "boardgame.io/dist/cjs/multiplayer.js" {
  export * from "boardgame.io/multiplayer";
}
declare module "boardgame.io/dist/cjs/server.js" {
  export * from "boardgame.io/server";
}
