import { messages } from "../messages.ts";

export const vendettaPictures = messages("vendettaPictures", {
  giveTitle: "Give your numbers away.",
  give: "Then the one in peril rolls the die.",
  findTitle: "A rival holds it?",
  find: "The peril passes to them. If not, lose a life.",
  hauntTitle: "The dead haunt the living.",
  haunt: "The last one alive wins.",
  duelTitle: "Two left? A duel.",
  duel: "The table makes both gifts, and only the roll remains.",
});

/** Each goes on from the words under one of the pictures. */
export const vendettaDetails = messages("vendettaDetails", {
  give: "Tap a player to give them one number, or two once the roller is down to two lives. A rival risks the peril. The roller has fewer ways to escape.",
  find: "Passing it on is a Plot Twist. A number that you hold yourself is a Direct Hit, and nobody's is No Shield. You stay in peril until you pass it on or your lives are gone.",
  haunt:
    "Out of lives, you are a ghost, and vote for someone to haunt. After each round's last gift, whoever has the most votes also gets the lowest free number. A tie haunts nobody.",
  duel: "The ghosts can only watch: nobody is haunted in a duel.",
});
