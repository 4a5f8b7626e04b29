const DATE = String.raw`\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4},?[ T]+`;
const HALF_OF_DAY = String.raw`(?:[ap]\.? ?m\.?|午前|午後)`;
const TIME = String.raw`(?:${HALF_OF_DAY} ?)?\d{1,2}:\d\d(?::\d\d(?:\.\d{1,6})?)?(?:\s?${HALF_OF_DAY})?(?: ?(?:SLT|P[SD]T|UTC|GMT|Z))?`;
/** Without brackets it needs a space after it, or "12:34:56" would be a time and not a player called 12. */
const TIMESTAMP = new RegExp(
  String.raw`^(?:\[(?:${DATE})?${TIME}\]\s*|(?:${DATE})?${TIME}\s{1,4}(?=[^|]{1,100}: ))`,
  "i",
);

/** "whispers" and "shouts", in the viewer's languages. */
const VOLUME = "whispers|shouts|flüstert|ruft|susurra|sussurra|grita|grida|chuchote|crie|のささやき|の叫び";
const SPEAKER = new RegExp(String.raw`^.{1,100}?(?::\s+|：\s*)(?:(?:${VOLUME}) ?:\s+)?`);
/** With timestamps turned off, only these can be told from a name like "Dr: Who". */
const SURE_SPEAKER = new RegExp(
  String.raw`^(?:Peril Dice[^:|]{0,60}|Object|[^:|]{1,100}(?: |(?=の))(?:${VOLUME}) ?)(?::\s+|：\s*)`,
);

export interface ChatLine {
  /** Empty if the line names nobody. */
  speaker: string;
  said: string;
}

/** Takes the time and the speaker off a line of a viewer's chat log. Undefined if it has neither. */
export function chatLineIn(line: string): ChatLine | undefined {
  const text = line.trimStart();
  const time = TIMESTAMP.exec(text)?.[0] ?? "";
  const rest = text.slice(time.length);
  const speaker = (time || SURE_SPEAKER.test(rest) ? SPEAKER.exec(rest)?.[0] : undefined) ?? "";
  return speaker || time.includes("[") ? { speaker, said: rest.slice(speaker.length) } : undefined;
}
