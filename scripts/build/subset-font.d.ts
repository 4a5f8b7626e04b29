// The published types lack these options.
declare module "subset-font" {
  export default function subsetFont(
    font: Buffer,
    characters: string,
    options: { targetFormat: "woff2"; noHinting: boolean; keepFeatures: string[] },
  ): Promise<Buffer>;
}
