/** The table code in what someone typed or pasted, be it a code, a link or a whole invitation. Null if there is none. */
export function codeIn(typed: string): string | null {
  const code = [...typed.matchAll(/\/t\/([a-z0-9]+)/gi)].at(-1)?.[1] ?? typed.replace(/[\s-]/g, "");
  return /^[a-z0-9]{1,32}$/i.test(code) ? code.toUpperCase() : null;
}
