import assert from "node:assert/strict";

// What Second Life and OpenSimulator allow, whichever is stricter. Deliberately not imported from the server.

const KEY = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
const VECTOR = /^<-?[\d.]+,-?[\d.]+,-?[\d.]+>$/;
const INTEGER = /^-?\d+$/;
/** By protocol: what leaves a script enough memory. */
const REPLY_BYTES = { 1: 2816, 2: 4096 };
/** OpenSimulator allows a request a second. Protocol 2's script keeps to that by itself. */
const LEAST_SECONDS = { 1: 1, 2: 0.1 };
/** Each stalls the script for a second. */
const DIALOGS_A_REPLY = 4;

/** As a dialog's button, it makes viewers show a text box. */
export const TEXT_BOX = "!!llTextBox!!";

export type Order = [verb: string, ...fields: string[]];

export interface RawReply {
  status: number;
  type: string | null;
  bytes: Uint8Array;
}

/** Reads a reply, and fails on anything that a simulator would refuse, cut or garble. */
export function checkedReply({ status, type, bytes }: RawReply, version = 1) {
  const body = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  assert.equal(status, 200, `status ${status}: ${body}`);
  assert.equal(type, "text/plain; charset=utf-8", `content type ${type}`);
  assert(bytes.length <= REPLY_BYTES[version], `a reply of ${bytes.length} bytes`);
  const [head, ...lines] = body.split("\n");
  assert.equal(lines.pop(), "end", `no end marker: ${body}`);
  assert.match(head, /^\d+\|[\d.]+\|\d+$/);
  const [number, seconds, taken] = head.split("|").map(Number);
  assert(seconds >= LEAST_SECONDS[version], `call again in ${seconds} s`);

  const orders = lines.map((line) => {
    // A floater's order is passed on in chat.
    if (line.startsWith("floater|")) within(1023)(line);
    return checkedOrder(line.split("|").map(decodeURIComponent) as Order, version);
  });
  assert(orders.filter(([verb]) => verb === "dialog").length <= DIALOGS_A_REPLY, "too many dialogs");
  assert(orders.filter(([verb]) => verb === "picture").length <= 1, "too many pictures to fetch");
  return { number, seconds, taken, orders };
}

type Check = RegExp | ((field: string) => void);

const FIELDS: Record<string, Check[]> = {
  cursor: [/^[\w.-]+$/],
  token: [/^[\w-]+$/],
  say: [within(1023)],
  tell: [KEY, within(1023)],
  text: [INTEGER, VECTOR, within(254, 0)],
  floater: [/^\d$/, new RegExp(`^$|${KEY.source}`), VECTOR, VECTOR, within(254)],
  sweep: [],
  layout: [],
  burst: [VECTOR, INTEGER],
  face: [INTEGER, INTEGER, KEY, VECTOR, VECTOR, VECTOR, /^[\d.]+$/],
  media: [INTEGER, INTEGER, within(1024)],
  picture: [KEY],
  dialog: [KEY, /^[\w:.-]+$/, within(511)],
};

/** Protocol 2's own orders, as one pattern for each whole line after the verb. */
const NUMBER = String.raw`-?\d*\.?\d+`;
const LINES: Record<string, RegExp> = {
  parts: /^\d+$/,
  prim: new RegExp(String.raw`^\d+(\|(${NUMBER}|<${NUMBER}(,${NUMBER}){2,3}>|'[^|]*))+$`),
  faces: new RegExp(String.raw`^\d+\|[\w-]+\|${NUMBER}(\|-?\d(,${NUMBER}){4},[\da-fA-F]{6})+$`),
  camera: /^\d+\|<[^|]+>\|<[^|]+>$/,
  screen: /^\d+\|\d\|https?:\/\/\S+$/,
  watch: /^([\da-f-]{36}\|?)*$/,
  words: /^(chosen|complete|dropped|taken)\|.+$/,
  cells: /^(\d+\.\d=\d+\|?){30}$/,
  board: /^$|^[\d.]+\|[1-3]\|[\d,]+\|([\da-f]{8},?)+$/,
};

function checkedOrder(order: Order, version: number) {
  const [verb, ...fields] = order;
  if (version === 2 && verb in LINES) {
    assert.match(fields.join("|"), LINES[verb]);
    return order;
  }
  assert(version === 1 || !["face", "media", "layout"].includes(verb), `${verb} is protocol 1's`);
  assert(verb in FIELDS, `an unknown order: ${verb}`);
  const checks = verb === "floater" && fields.length === 1 ? FIELDS.floater.slice(0, 1) : [...FIELDS[verb]];
  if (verb === "dialog") {
    const labels = fields.slice(checks.length);
    assert(labels.length >= 1 && labels.length <= 12, `${labels.length} buttons`);
    assert.equal(new Set(labels).size, labels.length, `buttons alike: ${labels}`);
    assert(!labels.includes(TEXT_BOX) || fields[1].endsWith(":club:invite"), "a name has made a text box");
    checks.push(...labels.map(() => within(23)));
  }
  assert.equal(fields.length, checks.length, `the wrong fields: ${order}`);
  for (const [index, check] of checks.entries()) {
    if (check instanceof RegExp) assert.match(fields[index], check);
    else check(fields[index]);
  }
  return order;
}

function within(most: number, least = 1) {
  return (text: string) => {
    assert(Buffer.byteLength(text) <= most, `over ${most} bytes: ${text}`);
    assert(text.trim().length >= least, "a blank text");
    // Half of a surrogate pair, or an emoji cut at a joiner.
    assert.doesNotMatch(text, /\uFFFD|\p{Cs}|\u200D(…|$)/u, `a broken character: ${text}`);
  };
}
