import { networkInterfaces } from "node:os";
import type { ServerInfo } from "../protocol/schemas/service.ts";
import type { Settings } from "./context.ts";

type Listening = Pick<Settings, "host" | "port" | "publicUrl">;

export function isLoopback(host: string): boolean {
  return /^(localhost|.+\.localhost|127(\.\d+){3}|\[?::1\]?)$/i.test(host);
}

function isEveryAddress(host: string): boolean {
  return /^(0\.0\.0\.0|\[?::\]?)$/.test(host);
}

/** The address to open on the server's own computer. */
export function localUrl({ host, port }: Listening): string {
  return urlOf(isEveryAddress(host) ? "127.0.0.1" : host, port);
}

/** The address for everyone else, if there is one. */
export function sharedUrl({ host, port, publicUrl }: Listening): string | null {
  if (publicUrl) return publicUrl.href;
  if (isLoopback(host)) return null;
  const address = isEveryAddress(host) ? networkAddress() : host;
  return address ? urlOf(address, port) : null;
}

/** `askedAt` is the host name in the asker's address bar: unless it is their own computer, it works for a friend too. */
export function serverInfo(listening: Listening, askedAt: string): ServerInfo {
  if (!listening.publicUrl && !isLoopback(askedAt) && !isEveryAddress(askedAt)) {
    return { inviteUrl: null, loopbackOnly: false };
  }
  const inviteUrl = sharedUrl(listening);
  return { inviteUrl, loopbackOnly: inviteUrl === null };
}

/** Phones cannot reach a container bridge or a VPN, so a real adapter's address comes first. */
export function networkAddress(interfaces = networkInterfaces()): string | undefined {
  const virtual = /^(docker|br-|veth|virbr|vmnet|vboxnet|vethernet|utun|tun|tap|wg|tailscale)/i;
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(virtual.test(a)) - Number(virtual.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .find(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
    ?.address;
}

function urlOf(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;
}
