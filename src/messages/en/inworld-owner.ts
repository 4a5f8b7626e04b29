import { messages } from "../messages.ts";

export const configProblems = messages("configProblems", {
  notASetting: "config line {line} was skipped: it should be key=value.",
  unknown: "config line {line} was skipped: there is no setting called {name}.",
  notAKey: "config line {line} was skipped: {texture} should be a texture's key.",
  notAnOffset: "config line {line} was skipped: an offset looks like <0, 2, 1.2>.",
  notARotation: "config line {line} was skipped: a rotation looks like <0, 0, 0, 1>.",
  tooFar: "config line {line} was skipped: a linked prim cannot be that far away.",
});

export const ownerNotices = messages("ownerNotices", {
  tableReady: "Your table is ready. Its page is {url}",
  badAtlas: "The atlas line in config was skipped: it should be a texture's key.",
  texturesMissing:
    "The furniture needs {count, plural, one {the texture} other {the textures}} {names} in the table's contents. Until then the table plays with hover text and dialogs.",
});
