import { randomUUID } from "node:crypto";
import { expect, onTestFinished } from "vitest";
import { pass } from "./live-tables.ts";
import { checkedReply, type Order, type RawReply, TEXT_BOX } from "./terminal-limits.ts";

export const ROOT = -4;
const MIN_GAP = 1100;
const BACK_OFF = 5000;
const MAX_INPUTS = 16;

export interface Avatar {
  key: string;
  displayName: string;
  userName: string;
  /** What their viewer gives. Only a furnished terminal's script asks. */
  language?: string;
}

export interface Dialog {
  ticket: string;
  text: string;
  /** As llDialog takes them: the bottom row first. */
  buttons: string[];
}

/** What the network does to one call. */
export type Delivery = "delivered" | "request lost" | "reply lost" | "sent twice" | "old reply repeated";

export function avatar(displayName: string, userName = "some.resident"): Avatar {
  return { key: randomUUID(), displayName, userName };
}

let ids = 0;
/** Input ids are the players' nonces, so counting keeps the dice the same on every run. */
function nextId() {
  if (ids === 0) {
    onTestFinished(() => {
      ids = 0;
    });
  }
  return `id${++ids}`;
}

/** Does what the released table.lsl does, on the fake clock, and fails on any reply that breaks a simulator's limits. */
export class Terminal {
  version = 1;
  /** Whether time passes while the script sleeps after each dialog. */
  sleeps = false;
  key: string = randomUUID();
  token = "";
  /** Link numbers by the part's name. */
  parts: Record<string, number> = {};
  atlas = "";
  grid = "OpenSim";
  headers: Record<string, string> = {};
  /** The avatars who are in the region. */
  here: Avatar[] = [];
  delivery: () => Delivery = () => "delivered";

  cursor = "";
  inputs: string[] = [];
  /** How long the last reply said to wait. */
  seconds = 0;
  /** Every order executed, with when. */
  executed: { at: number; order: Order }[] = [];
  texts = new Map<number, string>();
  /** By "link:side". */
  faces = new Map<string, { texture: string; repeats: string; offsets: string }>();
  floaters = new Map<number, { avatar: string; offset: number[]; text: string }>();
  dialogs = new Map<string, Dialog>();

  private run = nextId();
  private number = 0;
  private redraw = false;
  private calledAt = Date.now();
  private pause = MIN_GAP;
  private lastReply: RawReply | undefined;

  constructor(
    private readonly server: { url: string },
    public owner: Avatar,
  ) {
    this.restartScript();
  }

  get dueAt() {
    return this.calledAt + (this.inputs.length > 0 && !this.redraw ? MIN_GAP : this.pause);
  }

  get said() {
    return this.fieldsOf("say").map(([text]) => text);
  }

  toldTo({ key }: Avatar) {
    return this.fieldsOf("tell").flatMap(([to, text]) => (to === key ? [text] : []));
  }

  fieldsOf(wanted: string) {
    return this.executed.flatMap(({ order: [verb, ...fields] }) => (verb === wanted ? [fields] : []));
  }

  dialogOf({ key, displayName }: Avatar): Dialog {
    expect(this.dialogs.has(key), `${displayName} has a dialog`).toBe(true);
    return this.dialogs.get(key);
  }

  /** Only linkset data outlives the script. */
  restartScript() {
    Object.assign(this, { run: nextId(), number: 0, cursor: "", inputs: [], calledAt: Date.now(), pause: MIN_GAP });
    this.floaters.clear();
    this.dialogs.clear();
  }

  /** A re-rezzed object or a copy: a new key, and the same linkset data. */
  rezzedAgain() {
    const { token, parts, atlas } = this;
    return Object.assign(new Terminal(this.server, this.owner), { token, parts, atlas });
  }

  report(kind: string, who: Avatar, ...details: string[]) {
    if (this.inputs.length < MAX_INPUTS) this.inputs.push([kind, nextId(), who.key, ...details].join("|"));
  }

  reportTouch(who: Avatar) {
    this.report("touch", who, namesOf(who));
  }

  /** Answers the avatar's open dialog, or else the one given, which the real script never does. */
  reportAnswer(who: Avatar, label: string, dialog = this.dialogOf(who)) {
    expect(dialog.buttons).toContain(label);
    this.report("answer", who, namesOf(who), dialog.ticket, encodeURIComponent(label));
    this.dialogs.delete(who.key);
  }

  async touch(...avatars: Avatar[]) {
    for (const who of avatars) this.reportTouch(who);
    await this.settle();
  }

  async press(who: Avatar, ...labels: string[]) {
    for (const label of labels) {
      this.reportAnswer(who, label);
      await this.settle();
    }
  }

  async type(who: Avatar, text: string) {
    const dialog = this.dialogOf(who);
    expect(dialog.buttons).toEqual([TEXT_BOX]);
    this.reportAnswer(who, text, { ...dialog, buttons: [text] });
    await this.settle();
  }

  /** Calls until nothing is left over on either side. */
  async settle() {
    for (let calls = 0; calls < 200; calls++) {
      await this.next();
      if (this.inputs.length === 0 && !this.redraw && this.seconds >= (this.version === 1 ? 2 : 1.5)) return;
    }
    throw new Error("The table never came to rest.");
  }

  /** Waits until the script would call, and calls. Gives the orders executed. */
  async next(): Promise<Order[]> {
    await pass(this.dueAt - Date.now(), 1000);
    const delivery = this.delivery();
    const body = this.body();
    this.calledAt = Date.now();
    if (delivery === "request lost") return this.backOff();
    if (delivery === "sent twice") checkedReply(await this.post(body), this.version);
    const raw = await this.post(body);
    const fresh = checkedReply(raw, this.version);
    expect(fresh.number).toBe(this.number);
    expect(fresh.taken).toBeLessThanOrEqual(this.inputs.length);
    if (delivery === "reply lost") return this.backOff();
    const reply =
      delivery === "old reply repeated" && this.lastReply ? checkedReply(this.lastReply, this.version) : fresh;
    if (reply.number !== this.number) return this.backOff();

    this.lastReply = raw;
    this.number++;
    this.redraw = false;
    this.seconds = reply.seconds;
    this.pause = Math.max(MIN_GAP, reply.seconds * 1000);
    this.inputs.splice(0, reply.taken);
    for (const order of reply.orders) this.execute(order);
    if (this.sleeps) {
      await pass(1000 * reply.orders.filter(([verb]) => verb === "dialog").length);
      this.calledAt = Date.now();
    }
    return reply.orders;
  }

  body() {
    return [
      ["call", this.version, this.number, this.run, this.token, this.key, this.cursor, Number(this.redraw)].join("|"),
      `owner|${this.owner.key}|${namesOf(this.owner)}`,
      `grid|${encodeURIComponent(this.grid)}`,
      ...this.partsRecords(),
      `here|${this.lookedFor()
        .filter((key) => this.here.some((who) => who.key === key))
        .join("|")}`,
      "memory|30720|10240|5120",
      ...this.inputs,
    ].join("\n");
  }

  async post(body: string | Uint8Array): Promise<RawReply> {
    const headers = { "content-type": "text/plain;charset=utf-8", ...this.headers };
    const response = await fetch(`${this.server.url}/api/inworld`, { method: "POST", headers, body });
    expect(response.status).toBeLessThan(500);
    const bytes = new Uint8Array(await response.arrayBuffer());
    return { status: response.status, type: response.headers.get("content-type"), bytes };
  }

  protected lookedFor() {
    return [...this.floaters.values()].map((floater) => floater.avatar);
  }

  protected partsRecords() {
    return [["parts", this.atlas, ...Object.entries(this.parts).map((part) => part.join("="))].join("|")];
  }

  private backOff() {
    this.redraw = true;
    this.pause = BACK_OFF;
    this.texts.set(ROOT, "Peril Dice cannot reach its server.");
    return [];
  }

  private execute(order: Order) {
    this.executed.push({ at: Date.now(), order });
    const [verb, first, second, third, ...rest] = order;
    if (verb === "text" || verb === "face" || verb === "media") {
      expect([ROOT, ...Object.values(this.parts)]).toContain(Number(first));
    }
    if (verb === "cursor") this.cursor = first;
    if (verb === "token") this.token = first;
    if (verb === "text") this.texts.set(Number(first), third);
    if (verb === "face") this.faces.set(`${first}:${second}`, { texture: third, repeats: rest[0], offsets: rest[1] });
    if (verb === "dialog") this.dialogs.set(first, { ticket: second, text: third, buttons: rest });
    if (verb === "sweep") this.floaters.clear();
    if (verb === "floater" && third === undefined) this.floaters.delete(Number(first));
    if (verb === "floater" && third !== undefined) {
      const offset = third.slice(1, -1).split(",").map(Number);
      this.floaters.set(Number(first), { avatar: second, offset, text: rest[1] });
    }
  }
}

export function namesOf({ displayName, userName }: Avatar) {
  return `${encodeURIComponent(displayName)}|${encodeURIComponent(userName)}`;
}
