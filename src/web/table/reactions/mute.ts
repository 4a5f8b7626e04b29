import { storedSignal } from "../../storage.ts";

export const reactionsMuted = storedSignal("peril-reactions-muted", false);
