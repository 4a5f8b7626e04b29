import { messages } from "../messages.ts";

export const notFoundMessages = messages("notFoundMessages", {
  title: "Page not found",
  hint: "There is nothing at this address. If you were invited, type the table's code on the home page.",
  home: "Go to the home page",
});
