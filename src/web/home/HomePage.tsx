import type { ComponentChildren, JSX } from "preact";
import { homeMessages as text } from "../../messages/en/home.ts";
import { shellMessages } from "../../messages/en/shell.ts";
import { playerLabel } from "../../protocol/text/labels.ts";
import { Hearts } from "../art/Hearts.tsx";
import { Portrait } from "../art/Portrait.tsx";
import { StatusArt } from "../art/StatusArt.tsx";
import { me } from "../identity.ts";
import { LanguageButton } from "../language/LanguageButton.tsx";
import { ProfileButton } from "../profile/ProfileButton.tsx";
import { RecoveryReminder } from "../profile/RecoveryLink.tsx";
import { tags } from "../tags.tsx";
import { HowToPlay } from "./HowToPlay.tsx";
import { FoundClub, MyClubs, useMyClubs } from "./MyClubs.tsx";
import { MyTables } from "./MyTables.tsx";
import { PlayForms } from "./PlayForms.tsx";
import "./SampleTable.css";
import "./home.css";

const SAMPLE_PLAYERS = [
  { id: "patron-a", bot: false, lives: 3 },
  { id: "patron-b", bot: false, lives: 1 },
  { id: "automaton-c", bot: true, lives: 2 },
  { id: "patron-d", bot: false, lives: 2 },
  { id: "patron-e", bot: false, lives: 3 },
  { id: "automaton-f", bot: true, lives: 3 },
];

export function HomePage(): JSX.Element {
  const player = me.value?.player;
  const tables = me.value?.tables ?? [];
  const clubs = useMyClubs();
  const ownsSomething =
    tables.some(({ owned, practice }) => owned && !practice) || clubs.some(({ ownerId }) => ownerId === player?.id);
  const maker = (name: ComponentChildren): JSX.Element => <strong class="home-maker">{name}</strong>;
  return (
    <div class="home">
      <main>
        <div class="language-corner">
          <LanguageButton />
        </div>
        <div class="home-hero">
          <header>
            <h1>{text.title()}</h1>
            <p>{text.tagline()}</p>
          </header>
          <SampleTable />
          <section class="home-door panel" aria-label={text.play()}>
            {player && (
              <div class="home-greeting">
                <p>{text.greeting({ ...tags, name: playerLabel(player.name) })}</p>
                <ProfileButton>{shellMessages.profile()}</ProfileButton>
              </div>
            )}
            <PlayForms />
          </section>
        </div>
        <MyClubs clubs={clubs} />
        <MyTables tables={tables} />
        {ownsSomething && <RecoveryReminder />}
        <HowToPlay />
        <FoundClub />
      </main>
      <footer>
        <p>
          <a href="in-world">{text.inWorldLink()}</a>
        </p>
        <p>{text.credit({ maker })}</p>
        <p>
          <a href="privacy">{shellMessages.privacy()}</a>
        </p>
      </footer>
    </div>
  );
}

/** A picture of a game in progress, drawn with the table's own pieces. */
function SampleTable(): JSX.Element {
  return (
    <div class="home-felt" aria-hidden="true">
      <StatusArt kind="title" />
      {SAMPLE_PLAYERS.map(({ id, bot, lives }, seat) => (
        <div key={id} class={`home-sitter seat-${seat}`} data-peril={lives === 1 || undefined}>
          <Portrait id={id} bot={bot} />
          <Hearts lives={lives} max={3} />
        </div>
      ))}
    </div>
  );
}
