import { messages } from "../messages.ts";

// The buttons of the in-world menu of house rules.

export const ruleDialogLabels = messages("ruleDialogLabels", {
  mode: "Mode",
  lives: "Lives",
  pace: "Pace",
  picking: "Picking",
  turnSeconds: "Clock",
  onTimeout: "Time-out",
});

export const ruleDialogChoices = messages("ruleDialogChoices", {
  mode: "{mode, select, classic {Classic mode} other {Vendetta mode}}",
  lives: "{lives, plural, one {# life} other {# lives}}",
  pace: "{pace, select, classic {Classic pace} brisk {Brisk pace} other {Instant pace}}",
  picking: "{picking, select, turns {In turn} other {All at once}}",
  turnSeconds: "{turnSeconds, plural, =0 {No clock} other {{turnTime}}}",
  onTimeout: "{onTimeout, select, eliminate {Eliminate} other {Autoplay}}",
});
