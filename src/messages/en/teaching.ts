import { messages } from "../messages.ts";

/** `pick`, `pass` and `hit` each go on from the words under one of the three pictures. */
export const fullRulesText = messages("fullRulesText", {
  title: "How to play",
  titleFor: "{mode, select, classic {How to play} other {Vendetta rules}}",
  close: "Close",
  pick: "Two to ten play, and fate chooses who is in peril first. Claim one number each, or up to three as that player's lives run down.",
  pass: "That is a Plot Twist, and nobody loses a life. If you are rolling, pray for a number that someone else holds.",
  hit: "Your own is a Direct Hit, and nobody's is No Shield. You stay in peril until your lives are gone. Then the next seat inherits it.",
});

export const quickOfferText = {
  classic: messages("quickOfferText.classic", {
    lengths: "With {players} players, Classic takes about <b>{classic} minutes</b> and Quick about <b>{quick}</b>.",
    accept: "Switch to Quick",
  }),
  vendetta: messages("quickOfferText.vendetta", {
    lengths:
      "With {players} players, Vendetta takes about <b>{classic} minutes</b> at Classic speed and <b>{quick}</b> at Quick.",
    accept: "Speed it up",
  }),
};
