import { expect } from "vitest";
import { CHAIR_PARTS, type Control, PART_COUNT, TEXTURE_NAMES, touchedAt } from "../../src/inworld/furniture/index.ts";
import type { TableView } from "../../src/protocol/view.ts";
import { type Avatar, namesOf, Terminal } from "./terminal.ts";

/** An object with the current scripts, which speak protocol 2, and all its parts and textures. */
export class FurnishedTerminal extends Terminal {
  version = 2;
  partCount = PART_COUNT;
  textures: string[] = [...TEXTURE_NAMES];
  /** The notecard's lines. */
  config: string[] = [];
  /** The part that each avatar sits on, and the numbers that each has touched, by key. */
  sitting = new Map<string, number>();
  choosing = new Map<string, number[]>();
  busy: Avatar[] = [];
  dialogsQueued = 0;
  private readonly reported = new Map<string, Avatar>();

  /** The choice that the last `board` order opened, if it is open. */
  get board() {
    const [ticket, count, free, keys] = this.fieldsOf("board").at(-1) ?? [];
    return ticket && { ticket, count: Number(count), free: free.split(",").map(Number), keys: keys.split(",") };
  }

  report(kind: string, who: Avatar, ...details: string[]) {
    this.reported.set(who.key, who);
    super.report(kind, who, ...details);
  }

  mayChoose({ key }: Avatar) {
    return Boolean(this.board) && this.board.keys.includes(key.slice(0, 8));
  }

  reportChoice(who: Avatar, numbers: number[], ticket = this.board.ticket) {
    this.report("choice", who, namesOf(who), ticket, numbers.join());
  }

  reportControl(who: Avatar, control: Control, view: TableView) {
    const faces = Array.from({ length: PART_COUNT * 9 }, (_, index) => [Math.floor(index / 9) + 1, index % 9]);
    const face = faces.find(([part, face]) => touchedAt(part, face, view) === control);
    expect(face, `a face for ${control}`).toBeDefined();
    this.report("touch", who, namesOf(who), ...face.map(String));
  }

  async sit(who: Avatar, chair = this.sitting.size) {
    this.sitting.set(who.key, CHAIR_PARTS[chair]);
    this.report("sit", who, namesOf(who));
    await this.settle();
  }

  async stand(who: Avatar) {
    this.sitting.delete(who.key);
    this.report("stand", who, namesOf(who));
    await this.settle();
  }

  protected lookedFor() {
    return this.fieldsOf("watch").at(-1) ?? [];
  }

  protected partsRecords() {
    const pairs = (map: Map<string, unknown>) => [...map].map((pair) => pair.join("="));
    const speakers = [this.owner, ...this.inputs.map((input) => this.reported.get(input.split("|")[2]) ?? this.owner)];
    return [
      ...speakers.map(({ key, language = "" }) => ["language", key.slice(0, 8), encodeURIComponent(language)]),
      ["furniture", this.partCount, ...this.textures],
      ["config", ...this.config.flatMap((line, index) => [index + 1, encodeURIComponent(line)])],
      ["dialogs", this.dialogsQueued],
      ["sitting", ...pairs(this.sitting)],
      ["choosing", ...pairs(this.choosing).map((pair) => pair.replace(/-.*=/, "="))],
      ["busy", ...this.busy.map(({ key }) => key.slice(0, 8))],
    ].map((fields) => fields.join("|"));
  }
}
