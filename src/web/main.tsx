import { type JSX, render } from "preact";
import "./theme.css";
import "./small-fonts.css";
import { shellMessages } from "../messages/en/shell.ts";
import { followBrowserTranslator } from "./browser-translator.ts";
import { watchIdentity } from "./identity.ts";
import { watchProxy } from "./proxy/watch-proxy.ts";
import { routeAt } from "./routes.ts";
import { ignoreSecondTaps } from "./second-tap.ts";

/** Each page is its own chunk, so a table does not download the home page. */
async function pageAt(address: string): Promise<JSX.Element> {
  const route = routeAt(address, document.baseURI);
  switch (route.page) {
    case "home": {
      const { HomePage } = await import("./home/HomePage.tsx");
      return <HomePage />;
    }
    case "claim": {
      const { ClaimPage } = await import("./profile/ClaimPage.tsx");
      return <ClaimPage />;
    }
    case "in-world": {
      const { InworldPage } = await import("./in-world/InworldPage.tsx");
      return <InworldPage />;
    }
    case "operator": {
      const { OperatorPage } = await import("./operator/OperatorPage.tsx");
      return <OperatorPage />;
    }
    case "privacy": {
      const { PrivacyPage } = await import("./privacy/PrivacyPage.tsx");
      return <PrivacyPage />;
    }
    case "not-found": {
      const { NotFoundPage } = await import("./NotFoundPage.tsx");
      return <NotFoundPage />;
    }
    case "table": {
      const { TablePage } = await import("./table/TablePage.tsx");
      return <TablePage code={route.code} />;
    }
    case "replay": {
      const { ReplayPage } = await import("./replay/ReplayPage.tsx");
      return <ReplayPage code={route.code} number={route.number} />;
    }
    case "board": {
      const { BoardPage } = await import("./board/BoardPage.tsx");
      return <BoardPage code={route.code} search={location.search} />;
    }
    default:
      return (await import("./club/ClubOrNightPage.tsx")).loadPage(route.page, route.code);
  }
}

function LoadFailed(): JSX.Element {
  return (
    <main>
      <p role="alert">{shellMessages.pageFailed()}</p>
      <button type="button" onClick={() => location.reload()}>
        {shellMessages.tryAgain()}
      </button>
    </main>
  );
}

const root = document.getElementById("app") ?? document.body;
followBrowserTranslator(root);
document.getElementById("missing-files")?.remove();
const { page: opened } = routeAt(location.href, document.baseURI);
// What another site may frame acts for nobody.
if (!/-(board|standings)/.test(opened)) watchIdentity();
// A replay sends no commands, and quick taps there are quick steps.
if (opened !== "replay") ignoreSecondTaps();
// Nobody can dismiss a notice on a wall, a stream or another site.
if (!/board|standings/.test(opened)) watchProxy();
pageAt(location.href)
  .catch(() => <LoadFailed />)
  .then((page) => render(page, root));
