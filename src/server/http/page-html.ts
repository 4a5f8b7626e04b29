import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { FastifyRequest } from "fastify";
import { inLanguage } from "../../messages/current-language.ts";
import { documentMessages, linkPreviewMessages as text } from "../../messages/en/document.ts";
import { missingFilesMessages } from "../../messages/en/proxy.ts";
import type { Language } from "../../messages/languages.ts";
import { REQUEST_SEEN } from "../../protocol/proxy.ts";
import { requestSeen } from "../addresses.ts";
import { baseUrlOf, type Settings } from "../context.ts";

/** A script in the build's list of its files. `imports` are keys of that list. */
interface Chunk {
  name?: string;
  file: string;
  isEntry?: boolean;
  imports?: string[];
  css?: string[];
}

export interface Preview {
  title: string;
  description: string;
}

export interface Page {
  /** The build names the page's scripts after them. */
  components: string[];
  language: Language;
  /** What the address leads to, for its link preview. */
  preview?: (() => Preview) | undefined;
}

/** The index.html built for its language, with this server's base, the page's own files and a preview for chat programs. */
export async function pageHtml(settings: Settings, request: FastifyRequest, page: Page): Promise<string> {
  const { webDirectory, publicUrl } = settings;
  const { language, preview } = page;
  const read = (name: string): Promise<string> => readFile(join(webDirectory, name), "utf8");
  const [html, list] = await Promise.all([read(`index.${language}.html`), read(`chunks.${language}.json`)]);
  const chunks: Record<string, Chunk> = JSON.parse(list);
  const own = Object.values(chunks).filter(({ name = "" }) => page.components.includes(name));
  const site = baseUrlOf(settings, request);
  const base = publicUrl?.pathname ?? "/";
  const seen = `<meta name="${REQUEST_SEEN}" content="${escaped(JSON.stringify(requestSeen(settings, request)))}">`;
  const files = new Set(own.flatMap((chunk) => [...fileTags(chunks, chunk)]));
  const tags = [...files, ...inLanguage(language, () => previewTags(site, preview?.())), seen];
  const notice = inLanguage(language, () => missingFilesNotice(base));
  return html
    .replace('<base href="/"', () => `<base href="${base}"`)
    .replace("</head>", () => `${tags.join("\n")}\n</head>`)
    .replace("</body>", () => `${notice}\n</body>`);
}

/** Under a wrong sub-path no script or style arrives, so only the HTML can say why. The styles hide it. */
function missingFilesNotice(base: string): string {
  const { title, reload, subPath } = missingFilesMessages;
  const advice = escaped(subPath({ folder: `${base}assets/` }));
  return `<div id="missing-files"><h1>${title()}</h1><p>${reload()}</p><p>${advice}</p></div>`;
}

/** Named here, a page's files are fetched beside the first script and not a round trip after it. */
function fileTags(chunks: Record<string, Chunk>, chunk: Chunk | undefined): Set<string> {
  if (!chunk || chunk.isEntry) return new Set();
  return new Set([
    ...(chunk.imports ?? []).flatMap((key) => [...fileTags(chunks, chunks[key])]),
    ...(chunk.css ?? []).map((file) => `<link rel="stylesheet" crossorigin href="./${file}">`),
    // Not `modulepreload`, which iOS 16 ignores.
    `<script type="module" crossorigin src="./${chunk.file}"></script>`,
  ]);
}

function previewTags(site: string, preview: Preview | undefined): string[] {
  const properties = {
    "og:type": "website",
    "og:site_name": documentMessages.title(),
    "og:title": preview?.title ?? documentMessages.title(),
    "og:description": preview?.description ?? documentMessages.description(),
    "og:image": `${site}app/preview.png`,
    "og:image:width": "1200",
    "og:image:height": "630",
    "og:image:alt": text.image(),
  };
  return [
    ...Object.entries(properties).map(([name, value]) => `<meta property="${name}" content="${escaped(value)}">`),
    '<meta name="twitter:card" content="summary_large_image">',
  ];
}

function escaped(value: string): string {
  return value.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
