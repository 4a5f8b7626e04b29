import { messages } from "../messages.ts";

/** For whoever runs the server, though any visitor may see them. */
export const proxyMessages = messages("proxyMessages", {
  title: "This server’s proxy is not set up right",
  forWhom: "If it is not your server, tell whoever runs it.",
  dismiss: "Dismiss",

  untrusted:
    "The server does not believe the proxy at {proxy}, so all visitors share one visitor’s limits. If that proxy is yours, start the server with <code>--trust-proxy {proxy}</code>",
  noForwardedFor:
    "The proxy does not say who is visiting, so all visitors share one visitor’s limits. Have it send <code>X-Forwarded-For</code>, and give its address to <code>--trust-proxy</code>",
  wrongPublicUrl:
    "The server was told that its address is {believed}, so invites and the in-world kit lead there. Start it with <code>--public-url {url}</code>",
  hostRewritten:
    "The proxy changes the Host header, so the server takes its address to be {believed} and gives out wrong links. Start it with <code>--public-url {url}</code>",
  httpsAsHttp:
    "The server takes this https page for plain http, so its cookies are not kept to https and the in-world kit has the wrong address. Start it with <code>--public-url {url}</code>",
  subPath:
    "The proxy serves the game under a path that the server does not know. Start it with <code>--public-url {url}</code>",
  noWebSockets:
    "WebSockets are not getting through, so play is slower. Unless this network blocks them, the proxy does. No flag mends that: have it pass the <code>Upgrade</code> and <code>Connection</code> headers over HTTP/1.1.",
});

/** In the page's HTML, where it shows only if the styles and script do not arrive. */
export const missingFilesMessages = messages("missingFilesMessages", {
  title: "Peril Dice could not load its files",
  reload: "Check your connection and reload.",
  subPath:
    "If you run this server: the page looked for its files at {folder}. If a proxy serves the game under another path, give the whole address to --public-url, as in --public-url https://example.org/dice",
});
