import { feudText } from "../messages/en/feuds.ts";
import { type FatalGift, fatalGiftsOf, feudsOf } from "./feuds.ts";
import type { GameRecord } from "./game-record.ts";

/** A sentence about what one player, or the ghosts, did to another. */
export interface FeudLine {
  /** Null for the ghosts. */
  giverId: string | null;
  targetId: string;
  kind: "aimed" | "mutual" | "fatal";
  text: string;
}

export interface FeudStory {
  /** The fiercest feud and the deadliest giver, where the game had them. */
  headlines: FeudLine[];
  /** The fiercest few feuds, and then every fatal gift. */
  lines: FeudLine[];
  /** By victim: a few words on whose gift it was. */
  fatalGiftNotes: Map<string, string>;
}

const MOST_FEUDS = 3;
const MOST_VICTIMS_NAMED = 2;

export function feudStoryOf(record: GameRecord, labels: Map<string, string>): FeudStory {
  const nameOf = (id: string | null): string => labels.get(id ?? "") ?? "";
  const blamed = (id: string | null) => ({ by: id ? "player" : "ghosts", giver: nameOf(id) });

  function fatalLine({ victimId, giverId, outcome, roll, value }: FatalGift): FeudLine {
    const text = feudText[outcome]({ ...blamed(giverId), victim: nameOf(victimId), roll, value });
    return { giverId, targetId: victimId, kind: "fatal", text };
  }

  function victimsLine(gifts: FatalGift[]): FeudLine[] {
    const last = gifts.at(-1);
    if (!last) return [];
    const victims = gifts.map(({ victimId }) => nameOf(victimId));
    const message = victims.length > MOST_VICTIMS_NAMED ? feudText.manyVictims : feudText.victims;
    const text = message({ ...blamed(last.giverId), count: victims.length, victims });
    return [{ ...fatalLine(last), text }];
  }

  const feuds = feudsOf(record)
    .slice(0, MOST_FEUDS)
    .map(
      ({ giverId, targetId, aimed, returned }): FeudLine => ({
        giverId,
        targetId,
        kind: returned > 0 ? "mutual" : "aimed",
        text: feudText.feud({ giver: nameOf(giverId), target: nameOf(targetId), aimed, returned }),
      }),
    );
  const fatal = fatalGiftsOf(record);
  return {
    headlines: [...feuds.slice(0, 1), ...victimsLine(deadliestOf(fatal))],
    lines: [...feuds, ...fatal.map(fatalLine)],
    fatalGiftNotes: new Map(fatal.map(({ victimId, giverId }) => [victimId, feudText.fatalGiftNote(blamed(giverId))])),
  };
}

/** The fatal gifts of whoever gave most. Among equals, the one who struck last did most to decide the game. */
function deadliestOf(fatal: FatalGift[]): FatalGift[] {
  return fatal
    .map((gift, index) => fatal.slice(0, index + 1).filter(({ giverId }) => giverId === gift.giverId))
    .reduce((most, gifts) => (gifts.length >= most.length ? gifts : most), []);
}
