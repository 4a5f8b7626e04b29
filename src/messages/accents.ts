/** Keeps three accents on a letter. Names in real scripts need no more, and a pile of them covers the lines above. */
export function withFewAccents(text: string): string {
  return text.replace(/((?:[\p{Mn}\p{Me}]\p{Cf}*){3})[\p{Mn}\p{Me}][\p{Mn}\p{Me}\p{Cf}]*/gu, "$1");
}
