import { networkInterfaces } from "node:os";
import type { FastifyRequest } from "fastify";
import ipaddr from "ipaddr.js";
import type { RequestSeen } from "../protocol/proxy.ts";
import type { ServerInfo } from "../protocol/schemas/service.ts";
import type { Settings } from "./context.ts";

type Listening = Pick<Settings, "host" | "port" | "publicUrl">;

/** An IPv6 address, or an IPv4 address in its usual four parts: ipaddr.js alone would also take "2" for one. */
export function parseIp(text: string): ipaddr.IPv4 | ipaddr.IPv6 | undefined {
  return ipaddr.IPv4.isValidFourPartDecimal(text) || ipaddr.IPv6.isValid(text) ? ipaddr.parse(text) : undefined;
}

/** Whom a limit counts: an IPv4 address, or an IPv6 /64, since one household has a whole one. */
export function clientAddressOf({ ip }: Pick<FastifyRequest, "ip">): string {
  // Some proxies add the port. A request that has hung up has no address at all.
  const address = parseIp((ip ?? "").replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2").replace(/%.*/, ""));
  if (!(address instanceof ipaddr.IPv6)) return address?.toString() ?? "unknown";
  if (address.isIPv4MappedAddress()) return address.toIPv4Address().toString();
  return `${address.toNormalizedString().split(":", 4).join(":")}::/64`;
}

function ipOfHost(host: string): ipaddr.IPv4 | ipaddr.IPv6 | undefined {
  return parseIp(host.replace(/^\[|\]$/g, ""));
}

function isLoopback(host: string): boolean {
  return /^(.+\.)?localhost$/i.test(host) || ipOfHost(host)?.range() === "loopback";
}

function isEveryAddress(host: string): boolean {
  return (
    ipOfHost(host)
      ?.toByteArray()
      .every((byte) => byte === 0) ?? false
  );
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
export function serverInfoFor(listening: Listening, askedAt: string): ServerInfo {
  if (!listening.publicUrl && !isLoopback(askedAt) && !isEveryAddress(askedAt)) {
    return { inviteUrl: null, loopbackOnly: false };
  }
  const inviteUrl = sharedUrl(listening);
  return { inviteUrl, loopbackOnly: inviteUrl === null };
}

export function requestSeen({ publicUrl }: Listening, request: FastifyRequest): RequestSeen {
  const address = `${request.protocol}://${request.host}`;
  const forwarded = request.headers["x-forwarded-for"] !== undefined;
  // `ips` runs from the sender through each address that a trusted proxy vouched for.
  const believed = (request.ips?.length ?? 1) > 1;
  return {
    origin: URL.canParse(address) ? new URL(address).origin : "http://unknown",
    path: request.url.replace(/\?.*/, ""),
    publicUrl: publicUrl?.href,
    forwarded,
    untrustedProxy: forwarded && !believed ? request.socket.remoteAddress?.replace(/^::ffff:/, "") : undefined,
    socketsOpen: request.server.websocketServer.clients.size > 0,
  };
}

/** Phones cannot reach a container bridge or a VPN, so a real adapter's address comes first. */
export function networkAddress(interfaces = networkInterfaces()): string | undefined {
  const virtual = /^(docker|br-|veth|virbr|vmnet|vboxnet|vethernet|utun|tun|tap|wg|tailscale)/i;
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(virtual.test(a)) - Number(virtual.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .find(
      ({ family, internal, address }) => family === "IPv4" && !internal && parseIp(address)?.range() !== "linkLocal",
    )?.address;
}

function urlOf(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;
}
