import type { ComponentChildren, JSX } from "preact";

type Tag = (children: ComponentChildren) => JSX.Element;

/** Draws a message's tags: `text.greeting({ ...tags, name })`. A <bdi> holds a name, which is never translated. */
export const tags: Record<"b" | "bdi" | "code" | "small" | "strong", Tag> = {
  b: (children) => <b>{children}</b>,
  bdi: (children) => <bdi translate={false}>{children}</bdi>,
  code: (children) => <code translate={false}>{children}</code>,
  small: (children) => <small>{children}</small>,
  strong: (children) => <strong>{children}</strong>,
};
