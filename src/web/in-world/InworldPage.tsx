import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { KitAnswer } from "../../protocol/schemas/service.ts";
import { get } from "../api.ts";
import { StatusArt } from "../art/StatusArt.tsx";
import { useFetched } from "../host/use-fetched.ts";
import { OldTableSteps, OpenSimulatorSteps, SecondLifeSteps } from "./Steps.tsx";
import "./in-world.css";

export function InworldPage(): JSX.Element {
  const { answer, error } = useFetched(() => get<KitAnswer>("api/kit"), null);
  useEffect(() => {
    document.title = "Play in-world · Peril Dice";
  }, []);
  return (
    <main class="kit">
      <a href="./">Back to Peril Dice</a>
      <header>
        <StatusArt kind="title" />
        <h1>Play in-world</h1>
        <p>Put a table in OpenSimulator or Second Life. Avatars and browsers play at it together.</p>
      </header>
      {error && <p role="alert">{error}</p>}
      {answer && <Kit {...answer} />}
    </main>
  );
}

function Kit({ server, allowingLine, texts }: KitAnswer): JSX.Element {
  return (
    <>
      <a class="button primary" href="api/kit/peril-dice-kit.zip" download>
        Download the kit
      </a>
      <p class="kit-address">
        Its table calls <code>{server}</code>
      </p>
      {allowingLine && (
        <section class="panel kit-warning">
          <h2>That address is private</h2>
          <p>
            Second Life cannot reach it: give the server a public address, and start it with <code>--public-url</code>.
            An OpenSimulator that can reach it needs this line under <code>[Network]</code> in OpenSim.ini:
          </p>
          <pre>{allowingLine}</pre>
        </section>
      )}
      <OpenSimulatorSteps />
      <SecondLifeSteps texts={texts} />
      <OldTableSteps texts={texts} />
    </>
  );
}
