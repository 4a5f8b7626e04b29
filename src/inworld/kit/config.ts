/** The notecard "config". Its positions are read from the layout script's defaults, so the two cannot disagree. */
export function configText(layoutScript: string, atlasKey = ""): string {
  const places = [...layoutScript.matchAll(/"(\w+)", (<[^>]+>), ZERO_ROTATION/g)].map(
    ([, display, offset]) => `${display}_offset=${offset}\n${display}_rotation=<0, 0, 0, 1>\n`,
  );
  return [
    "# Peril Dice: the notecard called config. Saving it in the table applies it.\n",
    `# The key of the texture atlas.png. Without it, the displays are hover text.\natlas=${atlasKey}\n`,
    "# Where each display stands, in metres from the table's centre.",
    ...places,
  ].join("\n");
}
