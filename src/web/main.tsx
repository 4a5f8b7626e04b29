import { type JSX, render } from "preact";
import "./theme.css";
import { watchIdentity } from "./identity.ts";
import { tableCodeAt } from "./routes.ts";
import { ignoreSecondTaps } from "./second-tap.ts";

/** Each page is its own chunk, so a table never pays for the home page. */
async function pageAt(address: string): Promise<JSX.Element> {
  const code = tableCodeAt(address, document.baseURI);
  if (code === null) {
    const { HomePage } = await import("./home/HomePage.tsx");
    return <HomePage />;
  }
  const { TablePage } = await import("./table/TablePage.tsx");
  return <TablePage code={code} />;
}

function LoadFailed(): JSX.Element {
  return (
    <main>
      <p role="alert">Peril Dice did not finish loading. Check your connection.</p>
      <button type="button" onClick={() => location.reload()}>
        Try again
      </button>
    </main>
  );
}

watchIdentity();
ignoreSecondTaps();
pageAt(location.href)
  .catch(() => <LoadFailed />)
  .then((page) => render(page, document.getElementById("app") ?? document.body));
