// 150 phones behind one address, with pictures and two Wi-Fi drops. Nothing may be refused.
import { once } from "node:events";
import type { WebSocket } from "ws";
import type { TableView } from "../../src/protocol/view.ts";
import { type Credentials, headersOf, post, publicPeril, socketTo } from "../contenders/peril.ts";
import { MeasuredServer } from "../measured-server.ts";
import { pictureOf } from "./picture.ts";

const PHONES = 150;
const VENUE = 1;
/** More than the page's own thumbnail of a photograph. */
const PICTURE_BYTES = 40_000;
/** Each phone fetches so many pictures: by default, everyone's. */
const PICTURES_SEEN = Number(process.env.BENCH_PICTURES ?? PHONES);

export async function venue(): Promise<void> {
  await MeasuredServer.use(publicPeril, async ({ port }) => {
    const api = `http://127.0.0.1:${port}/api`;
    const phones = await Promise.all(
      Array.from({ length: PHONES }, (_, phone) =>
        post<Credentials>(port, "players", { name: `Guest ${phone}` }, undefined, VENUE),
      ),
    );
    const { code } = await post<TableView>(port, "tables", {}, phones[0], VENUE);

    async function report(what: string, each: (phone: Credentials) => Promise<boolean[]>): Promise<void> {
      const began = performance.now();
      const results = (await Promise.all(phones.map(each))).flat();
      const seconds = ((performance.now() - began) / 1000).toFixed(1);
      console.log(`${what}: ${results.filter((ok) => !ok).length} of ${results.length} refused, in ${seconds} s`);
    }

    const pictures: string[] = [];
    await report("Uploads", async (phone) => {
      const upload = { method: "PUT", headers: headersOf(phone, VENUE), body: pictureOf(PICTURE_BYTES) };
      const response = await fetch(`${api}/me/picture`, upload);
      if (response.ok) pictures.push(((await response.json()) as { picture: string }).picture);
      return [response.ok];
    });

    // A dropped phone closes nothing and does not say which socket it replaces, so every one still counts.
    const sockets: WebSocket[] = [];
    for (const when of ["at first", "after a Wi-Fi drop", "after another"]) {
      await report(`Sockets ${when}`, async (phone) => {
        const socket = socketTo(port, code, phone, VENUE);
        sockets.push(socket);
        const [frame] = await once(socket, "message");
        return [JSON.parse(String(frame)).type === "view"];
      });
    }
    for (const socket of sockets) socket.terminate();

    await report("Downloads", async (phone) => {
      const results = [];
      for (const id of pictures.slice(0, PICTURES_SEEN)) {
        const response = await fetch(`${api}/pictures/${id}`, { headers: headersOf(phone, VENUE) });
        await response.arrayBuffer();
        results.push(response.ok);
      }
      return results;
    });
  });
}
