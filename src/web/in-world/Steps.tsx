import type { JSX } from "preact";
import { KitText } from "./KitText.tsx";

interface StepsProps {
  texts: Record<string, string>;
}

export function OpenSimulatorSteps(): JSX.Element {
  return (
    <section class="panel">
      <h2>OpenSimulator</h2>
      <ol>
        <li>
          Load <KitFile name="peril-dice.iar" /> at the console, with your avatar's name and password:
          <pre>load iar FIRST LAST / PASSWORD peril-dice.iar</pre>
        </li>
        <li>
          Rez <b>Peril Dice</b> from your inventory, and touch it to play.
        </li>
      </ol>
      <p>
        Or load <KitFile name="peril-dice.oar" />, which stands the table in the middle of the region. Without{" "}
        <code>--merge</code>, loading empties the region first.
      </p>
      <pre>load oar --merge peril-dice.oar</pre>
    </section>
  );
}

export function SecondLifeSteps({ texts }: StepsProps): JSX.Element {
  return (
    <section class="panel">
      <h2>Second Life</h2>
      <p class="kit-caveat">These scripts have not been tested in Second Life itself.</p>
      <p>Rez a prim and paste this into a new script in it. Touch it to play.</p>
      <KitText name="table.lsl" texts={texts} />
      <h3>Optional: floaters</h3>
      <p>
        They show hearts and picks over each player. Paste this into a prim named <b>Peril Floater</b>, take it, and put
        it in the table's contents.
      </p>
      <KitText name="floater.lsl" texts={texts} />
      <h3>Optional: displays</h3>
      <p>
        Link 15 new prims named <b>Object</b> to the table, selecting the table last. Paste this into a second script in
        the table, and it lays them out.
      </p>
      <KitText name="layout.lsl" texts={texts} />
      <p>
        To move them, put this in the table as a notecard named <b>config</b>, and edit it.
      </p>
      <KitText name="config.txt" texts={texts} />
      <h3>Optional: artwork</h3>
      <p>
        Upload <KitFile name="atlas.png" />, for Second Life's usual fee. Copy its asset UUID, and paste that after{" "}
        <code>atlas=</code> in the notecard.
      </p>
    </section>
  );
}

export function OldTableSteps({ texts }: StepsProps): JSX.Element {
  return (
    <section class="panel">
      <h2>Keep your old leaderboard</h2>
      <p>
        Paste this into a new script in your 2.8 table. Copy what it says in chat, and import that from your new table's
        host menu in a browser.
      </p>
      <KitText name="old-leaderboard.lsl" texts={texts} />
    </section>
  );
}

function KitFile({ name }: { name: string }): JSX.Element {
  return (
    <a href={`api/kit/${name}`} download>
      {name}
    </a>
  );
}
