import type { ServerInfo } from "../../protocol/schemas/service.ts";
import { get } from "../api.ts";
import { useFetch } from "../hooks/use-fetch.ts";

export function clubApi(code: string): string {
  return `api/clubs/${encodeURIComponent(code)}`;
}

/** The address by which other people reach this server, ending in a slash. Undefined until that is known. */
export function useSiteUrl(): string | undefined {
  async function load(): Promise<string> {
    // A sandboxed frame may not ask.
    const server = await get<ServerInfo>("api/server").catch(() => undefined);
    return server?.inviteUrl ?? document.baseURI;
  }
  return useFetch(load, []).data;
}

export function qrCodePath(link: string): string {
  return `invite.svg?${new URLSearchParams({ link })}`;
}
