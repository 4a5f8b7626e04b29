import { type Bot, PCode, UUID } from "@caspertech/node-metaverse";

interface PrimChange {
  key: string;
  at: number;
  /** Null once the prim has gone. */
  text: string | null;
  particles: number;
}

export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

/** The prims that one avatar's viewer has been sent. */
export class VisiblePrims {
  private readonly history: PrimChange[] = [];
  private readonly latest = new Map<string, PrimChange>();
  private timer?: NodeJS.Timeout;

  constructor(private readonly avatar: { bot: Bot }) {}

  private get bot() {
    return this.avatar.bot;
  }

  /** Fills `historyOf` until the avatar logs out. It polls: the library has no event for a child prim's change. */
  startRecording() {
    this.timer = setInterval(() => this.recordChanges(), 100).unref();
  }

  stopRecording() {
    clearInterval(this.timer);
  }

  prim(key: string) {
    return this.bot.currentRegion.objects.getObjectByUUID(new UUID(key));
  }

  text(key: string) {
    return this.prim(key).Text ?? "";
  }

  face(key: string, side: number) {
    return this.prim(key).TextureEntry?.getEffectiveEntryForFace(side);
  }

  roots() {
    return this.bot.currentRegion.objects.getAllObjects({});
  }

  /** The linked prims, less any avatars who sit on them. */
  childrenOf(key: string) {
    const children = this.bot.currentRegion.objects.getObjectsByParent(this.prim(key).ID);
    return children.filter((child) => child.PCode !== PCode.Avatar);
  }

  floaters() {
    return this.roots().filter(({ Scale }) => Scale && Scale.x < 0.2);
  }

  floaterNames() {
    return this.floaters()
      .map(({ Text }) => Text?.split(/ [♥♡]/)[0])
      .sort();
  }

  floaterOf(name: string) {
    return this.floaters().find(({ Text }) => Text?.startsWith(`${name} `));
  }

  historyOf(key: string) {
    return this.history.filter((change) => change.key === key);
  }

  async mediaOn(key: string) {
    const request = { verb: "GET", object_id: key };
    const { object_media_data: faces } = await this.bot.currentRegion.caps.capsPostXML("ObjectMedia", request);
    return faces;
  }

  private recordChanges() {
    const prims = this.roots().flatMap((root) => [root, ...this.childrenOf(String(root.FullID))]);
    const present = new Map(prims.map((prim) => [String(prim.FullID), prim]));
    for (const key of new Set([...present.keys(), ...this.latest.keys()])) {
      const prim = present.get(key);
      const text = prim ? (prim.Text ?? "") : null;
      const particles = prim?.Particles?.burstPartCount ?? 0;
      const last = this.latest.get(key);
      if (last?.text === text && last.particles === particles) continue;
      const change = { key, at: Date.now(), text, particles };
      this.latest.set(key, change);
      this.history.push(change);
    }
  }
}
