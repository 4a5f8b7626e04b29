import type { FastifyRequest } from "fastify";
import Negotiator from "negotiator";
import { LANGUAGE_COOKIE, type Language, languageAmong } from "../messages/languages.ts";

/** What the caller asked for. No cookie counts, so the API answers alike whatever its caller's pages are set to. */
export function askedLanguage(request: FastifyRequest): Language {
  return languageAmong([inAddress(request), ...acceptedBy(request)]);
}

/** A page's language: the one in its address, or else the one that it `follows`, the visitor's choice or the browser's. */
export function pageLanguage(request: FastifyRequest, follows?: string): Language {
  return languageAmong([inAddress(request), follows, request.cookies?.[LANGUAGE_COOKIE], ...acceptedBy(request)]);
}

/** A page can set no header on a socket or a link. */
function inAddress({ url }: FastifyRequest): string | null {
  return new URLSearchParams(url.split("?")[1]).get("lang");
}

function acceptedBy(request: FastifyRequest): string[] {
  return new Negotiator(request).languages();
}
