import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Command } from "commander";
import { publicUrlOption } from "./flags.ts";

export function inworldCommand(): Command {
  return new Command("inworld")
    .description("write the scripts and archives for Second Life and OpenSimulator")
    .argument("<dir>", "the folder to write them in")
    .addOption(publicUrlOption().makeOptionMandatory())
    .action(writeKit);
}

async function writeKit(folder: string, { publicUrl }: { publicUrl: URL }): Promise<void> {
  const { makeKit } = await import("../inworld/kit/kit.ts");
  const kit = await makeKit(publicUrl);
  try {
    await mkdir(folder, { recursive: true });
    for (const [name, content] of kit) await writeFile(join(folder, name), content);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Error(`cannot write the kit in ${folder}: ${code === "EEXIST" ? "it is a file, not a folder" : message}`);
  }
  console.log(`Wrote the kit for ${publicUrl.href} in ${folder}. Start with README.txt.`);
}
