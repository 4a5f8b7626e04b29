import { expect, test } from "vitest";
import { networkAddress, serverInfoFor } from "./addresses.ts";

test("the network address is a real adapter's, not a container bridge's", () => {
  const adapter = (address, internal = false) => [{ family: "IPv4", address, internal }];
  const interfaces = { lo: adapter("127.0.0.1", true), docker0: adapter("172.17.0.1"), wlan0: adapter("192.168.1.7") };
  expect(networkAddress(interfaces)).toBe("192.168.1.7");
});

test.each([
  ["127.0.0.1", "localhost", { inviteUrl: null, loopbackOnly: true }],
  ["192.168.1.7", "localhost", { inviteUrl: "http://192.168.1.7:3000/", loopbackOnly: false }],
  ["0.0.0.0", "dice.example.org", { inviteUrl: null, loopbackOnly: false }],
])("listening on %s and asked at %s", (host, askedAt, info) => {
  expect(serverInfoFor({ host, port: 3000 }, askedAt)).toEqual(info);
});
