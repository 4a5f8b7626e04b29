import type { JSX } from "preact";
import { me } from "../identity.ts";
import { Centrepiece } from "./Centrepiece.tsx";
import { CodeForm } from "./CodeForm.tsx";
import { Greeting } from "./Greeting.tsx";
import { HowToPlay } from "./HowToPlay.tsx";
import { MyTables } from "./MyTables.tsx";
import { WaysIn } from "./WaysIn.tsx";
import "./home.css";

export function HomePage(): JSX.Element {
  return (
    <div class="home">
      <main>
        <div class="home-hero">
          <header>
            <h1>Peril Dice</h1>
            <p>Pick your numbers. Roll for your life.</p>
          </header>
          <Centrepiece />
          <section class="home-door panel" aria-label="Play">
            <Greeting />
            <WaysIn />
            <CodeForm />
          </section>
        </div>
        <MyTables tables={me.value?.tables ?? []} />
        <HowToPlay />
      </main>
      <footer>
        <p>
          <a href="in-world">Put a table in Second Life or OpenSimulator</a>
        </p>
        <p>
          Peril Dice was made for Second Life by <strong class="home-maker">Rebecca Nod</strong> and{" "}
          <strong class="home-maker">Noose the Bunny</strong>, and the rules are Noose the Bunny's. This version uses
          none of their code, text or art.
        </p>
      </footer>
    </div>
  );
}
