import { messages } from "../messages.ts";

// For each rule: `label` and `choice` are for the page's menu, `dialogLabel` and `dialogChoice` for the in-world one,
// `summary` is its part of the rules in one line, and `invalid` refuses a wrong value.
export const houseRuleMessages = {
  mode: messages("houseRuleMessages.mode", {
    label: "Mode",
    choice: "{mode, select, classic {classic} other {vendetta}}",
    dialogLabel: "Mode",
    dialogChoice: "{mode, select, classic {Classic mode} other {Vendetta mode}}",
    summary: "{mode, select, classic {} other {Vendetta}}",
    invalid: "The mode is classic or vendetta.",
  }),
  lives: messages("houseRuleMessages.lives", {
    label: "Lives",
    choice: "{lives}",
    dialogLabel: "Lives",
    dialogChoice: "{lives, plural, one {# life} other {# lives}}",
    summary: "{lives, plural, one {# life} other {# lives}}",
    invalid: "Players start with 1, 2 or 3 lives.",
  }),
  pace: messages("houseRuleMessages.pace", {
    label: "Pace",
    choice: "{pace, select, classic {classic} brisk {brisk} other {instant}}",
    dialogLabel: "Pace",
    dialogChoice: "{pace, select, classic {Classic pace} brisk {Brisk pace} other {Instant pace}}",
    summary: "{pace, select, classic {classic pace} brisk {brisk pace} other {instant pace}}",
    invalid: "The pace is classic, brisk or instant.",
  }),
  picking: messages("houseRuleMessages.picking", {
    label: "Picking",
    choice: "{picking, select, turns {in turn} other {all at once}}",
    dialogLabel: "Picking",
    dialogChoice: "{picking, select, turns {In turn} other {All at once}}",
    summary: "{picking, select, turns {picking in turn} other {all pick at once}}",
    invalid: "Picking is by turns or together.",
  }),
  turnSeconds: messages("houseRuleMessages.turnSeconds", {
    label: "Turn time",
    choice: "{turnSeconds, plural, =0 {off} other {{turnTime}}}",
    dialogLabel: "Clock",
    dialogChoice: "{turnSeconds, plural, =0 {No clock} other {{turnTime}}}",
    summary: "{turnSeconds, plural, =0 {no turn clock} other {{turnTime} a turn}}",
    invalid: "A turn lasts from 2 to 3600 whole seconds, or 0 for no clock.",
  }),
  onTimeout: messages("houseRuleMessages.onTimeout", {
    label: "Out of time",
    choice: "{onTimeout, select, eliminate {eliminate} other {autoplay}}",
    dialogLabel: "Time-out",
    dialogChoice: "{onTimeout, select, eliminate {Eliminate} other {Autoplay}}",
    summary:
      "{turnSeconds, plural, =0 {} other {{onTimeout, select, eliminate {then you are out} other {then the table plays for you}}}}",
    invalid: "A time-out means eliminate or autoplay.",
  }),
};

export const presetNames = messages("presetNames", {
  classic: "Classic",
  quick: "Quick",
  vendetta: "Vendetta",
});
