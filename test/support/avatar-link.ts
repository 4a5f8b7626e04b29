import { randomUUID } from "node:crypto";
import { Client } from "./client.ts";

/** Rezzes a table for a new avatar, who asks it for a link to the host menu. `texture` is their profile picture. */
export async function avatarLink(url: string, name: string, texture?: string) {
  const [key, objectKey] = [randomUUID(), randomUUID()];
  const avatar = `${key}|${encodeURIComponent(name)}|resident`;
  let [number, token, cursor] = [0, "", ""];
  let orders: string[][] = [];
  const last = (verb: string) => orders.findLast(([first]) => first === verb) ?? [];

  async function call(...inputs: string[]) {
    const body = [`call|1|${++number}|run|${token}|${objectKey}|${cursor}|0`, `owner|${avatar}`, ...inputs].join("\n");
    const { text } = await new Client(url).request("POST", "/api/inworld", body);
    orders = text.split("\n").map((line) => line.split("|"));
    [token, cursor] = [last("token")[1] ?? token, last("cursor")[1] ?? cursor];
  }
  const press = (label: string) => call(`answer|a${number}|${avatar}|${last("dialog")[2]}|${label}`);

  await call();
  const code = last("tell")[2].slice(-6);
  await call(...(texture ? [`picture|p|${key}|${texture}`] : []), `touch|t|${avatar}`);
  await press("Host menu");
  await press("Open in browser");
  const link = new URL(last("tell")[2].replace(/.* /, ""));
  return { code, link: link.href, secret: link.hash.slice(1), call };
}
