import type { FastifyServerOptions } from "fastify";

const REPEAT_AFTER = 60_000;
const MAX_KINDS = 100;

/** Warnings and errors only, with no secrets, and each kind at most once a minute. */
export function loggerOptions(): NonNullable<FastifyServerOptions["logger"]> {
  const kinds = new Map<string, { at: number; skipped: number }>();
  return {
    level: "warn",
    serializers: { err: describeError, req: ({ method }) => ({ method }) },
    hooks: {
      logMethod([first, second], write) {
        const fields: { err?: NodeJS.ErrnoException } = first instanceof Error ? { err: first } : objectIn(first);
        const message = withoutSecrets(String(second ?? fields.err?.message ?? first));
        const kind = `${message} ${fields.err?.code}`;
        const last = kinds.get(kind);
        if (last && performance.now() - last.at < REPEAT_AFTER) {
          last.skipped++;
          return;
        }
        if (kinds.size >= MAX_KINDS) kinds.clear();
        kinds.set(kind, { at: performance.now(), skipped: 0 });
        write.call(this, { ...fields, ...(last?.skipped && { skipped: last.skipped }) }, message);
      },
    },
  };
}

function objectIn(value: unknown): object {
  return typeof value === "object" && value !== null ? value : {};
}

/** Only these fields: a database's error carries the failing row in others, and may carry its connection. */
function describeError(error: NodeJS.ErrnoException): { type: string; message: string; stack: string; code?: string } {
  const frames = (error?.stack ?? "").split("\n").filter((line) => /^\s+at /.test(line));
  return {
    type: error?.name,
    message: withoutSecrets(String(error?.message ?? error)),
    stack: frames.join("\n"),
    ...(error?.code && { code: error.code }),
  };
}

/** Tokens, seeds and link secrets are all long runs of the same few characters. */
function withoutSecrets(text: string): string {
  return text.replace(/(?<=:\/\/)\S*(?=@)|(?<=password=)[^\s&]+|[\w-]{32,}/gi, "[hidden]");
}
