import { messages } from "../messages.ts";

// For each rule: `label` and `choice` are for the page's menu, and `summary` is its part of the rules in one line.
export const houseRuleMessages = {
  mode: messages("houseRuleMessages.mode", {
    label: "Mode",
    choice: "{mode, select, classic {classic} other {vendetta}}",
    summary: "{mode, select, classic {} other {Vendetta}}",
  }),
  lives: messages("houseRuleMessages.lives", {
    label: "Lives",
    choice: "{lives}",
    summary: "{lives, plural, one {# life} other {# lives}}",
  }),
  pace: messages("houseRuleMessages.pace", {
    label: "Pace",
    choice: "{pace, select, classic {classic} brisk {brisk} other {instant}}",
    summary: "{pace, select, classic {classic pace} brisk {brisk pace} other {instant pace}}",
  }),
  picking: messages("houseRuleMessages.picking", {
    label: "Picking",
    choice: "{picking, select, turns {in turn} other {all at once}}",
    summary: "{picking, select, turns {picking in turn} other {all pick at once}}",
  }),
  turnSeconds: messages("houseRuleMessages.turnSeconds", {
    label: "Turn time",
    choice: "{turnSeconds, plural, =0 {off} other {{turnTime}}}",
    summary: "{turnSeconds, plural, =0 {no turn clock} other {{turnTime} a turn}}",
  }),
  onTimeout: messages("houseRuleMessages.onTimeout", {
    label: "Out of time",
    choice: "{onTimeout, select, eliminate {eliminate} other {autoplay}}",
    summary:
      "{turnSeconds, plural, =0 {} other {{onTimeout, select, eliminate {then you are out} other {then the table plays for you}}}}",
  }),
};

export const presetNames = messages("presetNames", {
  classic: "Classic",
  quick: "Quick",
  vendetta: "Vendetta",
});
