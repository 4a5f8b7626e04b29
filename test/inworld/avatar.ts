import {
  Bot,
  BotOptionFlags,
  type ChatEvent,
  type GameObject,
  LoginParameters,
  type ScriptDialogEvent,
  UUID,
  Vector3,
} from "@caspertech/node-metaverse";
import { vi } from "vitest";
import { TEXT_BOX } from "../support/terminal-limits.ts";
import { requireOnlyLoopback } from "./isolation.ts";
import { LOGIN_URL, PASSWORD } from "./simulator.ts";
import { VisiblePrims } from "./visible-prims.ts";

/** Scripts' runtime errors come as chat of this type. */
const DEBUG_CHAT = 6;

export function eventually<T>(look: () => T | Promise<T>, timeout = 20_000) {
  return vi.waitFor(look, { timeout, interval: 50 });
}

/** Someone logged in to the simulator. Objects are named by key, which outlasts a region's restart. */
export class Avatar {
  readonly prims = new VisiblePrims(this);
  readonly chat: ChatEvent[] = [];
  readonly dialogs: ScriptDialogEvent[] = [];
  private readonly unanswered = new Map<string, ScriptDialogEvent>();
  bot!: Bot;

  constructor(readonly name: string) {}

  async logIn() {
    requireOnlyLoopback();
    const [firstName, lastName] = this.name.split(" ");
    const login = { firstName, lastName, password: PASSWORD, start: "last", url: LOGIN_URL };
    this.bot = new Bot(Object.assign(new LoginParameters(), login), BotOptionFlags.None);
    const events = this.bot.clientEvents;
    events.onNearbyChat.subscribe((line) => this.chat.push(line));
    events.onScriptDialog.subscribe((dialog) => {
      this.dialogs.push(dialog);
      this.unanswered.set(String(dialog.ObjectID), dialog);
    });
    await this.bot.login();
    await this.bot.connectToSim();
  }

  async logOut() {
    this.unanswered.clear();
    this.prims.stopRecording();
    // The simulator answers this with a 404, which the library would leave unhandled.
    const { caps } = this.bot.currentRegion;
    caps.eventQueueClient?.shutdown().catch(() => undefined);
    caps.eventQueueClient = null;
    // The simulator sometimes drops the connection before its reply has gone out.
    await this.bot.close().catch(() => this.bot.closeCircuit());
  }

  /** As a viewer does when it logs in. */
  async speak(language: string) {
    await this.bot.currentRegion.caps.capsPostXML("UpdateAgentLanguage", { language, language_is_public: true });
  }

  get position() {
    return this.bot.currentRegion.agents.get(String(this.bot.agentID()))?.position;
  }

  get isSitting() {
    return this.prims.prim(String(this.bot.agentID())).ParentID !== 0;
  }

  heardFrom(key: string) {
    return this.chat.filter(({ from }) => String(from) === key).map(({ message }) => message);
  }

  hears(key: string, pattern: RegExp, timeout?: number, from = 0) {
    return eventually(() => {
      const line = this.heardFrom(key)
        .slice(from)
        .findLast((message) => pattern.test(message));
      if (line === undefined)
        throw new Error(`${this.name} never heard ${pattern}:\n${this.heardFrom(key).join("\n")}`);
      return line;
    }, timeout);
  }

  /** Like `hears`, but only for a line that comes from now on. */
  hearsNext(key: string, pattern: RegExp) {
    return this.hears(key, pattern, undefined, this.heardFrom(key).length);
  }

  scriptErrors() {
    return this.chat.filter(({ chatType }) => chatType === DEBUG_CHAT).map(({ message }) => message);
  }

  /** It does not wait for the simulator's acknowledgements, which come long after the object has answered. */
  touch(key: string, face = 0) {
    this.unanswered.delete(key);
    const { region } = this.bot.clientCommands;
    const zero = Vector3.getZero();
    const place = [this.prims.prim(key).ID, zero, zero, zero, face] as const;
    void Promise.allSettled([region.grabObject(...place), region.deGrabObject(...place)]);
  }

  sitOn(key: string) {
    return this.bot.clientCommands.movement.sitOnObject(new UUID(key), Vector3.getZero());
  }

  stand() {
    this.bot.clientCommands.movement.stand();
  }

  openDialog(key: string) {
    return this.unanswered.get(key);
  }

  dialogWith(key: string, label: string) {
    return eventually(() => {
      const dialog = this.unanswered.get(key);
      if (!dialog?.Buttons.includes(label)) {
        throw new Error(`${this.name} has no button "${label}" in: ${dialog?.Message} [${dialog?.Buttons}]`);
      }
      return dialog;
    }, 40_000);
  }

  /** Presses each button in turn, as the dialog that has it arrives. */
  async press(key: string, ...labels: string[]) {
    for (const label of labels) {
      const dialog = await this.dialogWith(key, label);
      this.unanswered.delete(key);
      await this.answer(dialog, label);
    }
  }

  /** Answers a text box, which is a dialog with one special button. */
  async type(key: string, text: string) {
    const dialog = await this.dialogWith(key, TEXT_BOX);
    this.unanswered.delete(key);
    await this.answer({ ...dialog, Buttons: [text] }, text);
  }

  answer(dialog: ScriptDialogEvent, label: string) {
    return this.bot.clientCommands.comms.respondToScriptDialog(dialog, dialog.Buttons.indexOf(label));
  }

  /** A viewer learns names only by selecting. */
  async learnNames(prims: GameObject[]) {
    await this.bot.clientCommands.region.selectObjects(prims);
    await this.bot.clientCommands.region.deselectObjects(prims);
  }

  async partsOf(key: string) {
    const children = this.prims.childrenOf(key);
    const unnamed = () => children.filter(({ name }) => !name);
    // The library takes the names from only the first packet of the simulator's answer.
    while (unnamed().length > 0) await this.learnNames(unnamed());
    return Object.fromEntries(children.map((child) => [child.name.replace("peril:", ""), String(child.FullID)]));
  }
}
