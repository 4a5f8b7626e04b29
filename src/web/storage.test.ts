import { afterEach, expect, test, vi } from "vitest";
import { storedSignal } from "./storage.ts";

afterEach(() => vi.unstubAllGlobals());

function stubStorage(name, entries = {}) {
  const items = new Map(Object.entries(entries));
  vi.stubGlobal(name, { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) });
  return items;
}

test.each(["localStorage", "sessionStorage"] as const)("a value in %s outlasts the page", (name) => {
  const items = stubStorage(name);
  const seen = storedSignal("seen", ["a"], name);
  expect(items.size).toBe(0);
  seen.value = ["a", "b"];
  expect(storedSignal("seen", [], name).value).toEqual(["a", "b"]);
});

test.each(["{", "7", "{}", "null"])("a stored %s is not taken for a list", (text) => {
  stubStorage("localStorage", { seen: text });
  expect(storedSignal("seen", []).value).toEqual([]);
});

test("with storage blocked, the value lasts as long as the page", () => {
  const deny = () => {
    throw new DOMException("Access is denied.", "SecurityError");
  };
  vi.stubGlobal("localStorage", { getItem: deny, setItem: deny });
  const muted = storedSignal("muted", false);
  muted.value = true;
  expect(muted.value).toBe(true);
});
