import { messages } from "../messages.ts";

export const nightCalendar = messages("nightCalendar", {
  title: "Peril Dice night at {club}",
  description: "{heats, plural, one {# heat} other {# heats}} and a final. Enter at {url}",
});
