import { messages } from "../messages.ts";

export const avatarRefusals = messages({
  avatar_outside_club: "That token is an avatar's, and works only at club {club}, its tables and its nights.",
});
