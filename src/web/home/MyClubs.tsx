import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { homeMessages as text } from "../../messages/en/home.ts";
import { shellMessages } from "../../messages/en/shell.ts";
import type { ClubSummary } from "../../protocol/schemas/clubs.ts";
import { clubLabel } from "../../protocol/text/club-name.ts";
import { get, post } from "../api.ts";
import { StatusArt } from "../art/StatusArt.tsx";
import { useAction } from "../hooks/use-action.ts";
import { useFetch } from "../hooks/use-fetch.ts";
import { me, refreshMe, registerFrom } from "../identity.ts";
import { leaveFor } from "../leave-for.ts";
import { clubPath } from "../routes.ts";
import { ShortcutCard } from "./MyTables.tsx";
import "./MyClubs.css";

/** Those that I own or co-host. */
export function useMyClubs(): ClubSummary[] {
  const playerId = me.value?.player?.id;
  const { data } = useFetch(playerId ? () => get<{ clubs: ClubSummary[] }>("api/me/clubs") : null, [playerId]);
  return playerId && data ? data.clubs : [];
}

export function MyClubs({ clubs }: { clubs: ClubSummary[] }): JSX.Element | null {
  if (clubs.length === 0) return null;
  return (
    <section class="home-tables home-clubs" aria-labelledby="my-clubs">
      <h2 id="my-clubs">{text.yourClubs()}</h2>
      <ul>
        {clubs.map(({ code, name, ownerId }) => (
          <ShortcutCard
            key={code}
            path={clubPath(code)}
            name={clubLabel(name)}
            note={ownerId === me.value?.player?.id ? text.ownClub() : text.cohostClub()}
          >
            <StatusArt kind="victory" />
          </ShortcutCard>
        ))}
      </ul>
    </section>
  );
}

export function FoundClub(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <section aria-labelledby="found-club">
      <h2 id="found-club">{text.crowd()}</h2>
      <div class="home-found home-door panel">
        <StatusArt kind="victory" />
        <p>{text.clubPitch()}</p>
        {open ? (
          <FoundingForm />
        ) : (
          <button type="button" onClick={() => setOpen(true)}>
            {text.foundClub()}
          </button>
        )}
      </div>
    </section>
  );
}

function FoundingForm(): JSX.Element {
  const { busy, error, run } = useAction();
  const clubInput = useRef<HTMLInputElement>(null);
  const nameInput = useRef<HTMLInputElement>(null);
  useEffect(() => clubInput.current?.focus(), []);

  async function found(): Promise<void> {
    const name = clubInput.current?.value.trim();
    if (!name) {
      clubInput.current?.focus();
      throw new Error(text.clubNameMissing());
    }
    if (!(me.value ?? (await refreshMe())).player) await registerFrom(nameInput.current);
    const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
    // A browser that cannot tell its zone says so in its name. The club then keeps UTC.
    const club = await post<ClubSummary>("api/clubs", timeZone === "Etc/Unknown" ? { name } : { name, timeZone });
    await leaveFor(clubPath(club.code));
  }

  function submit(event: Event): void {
    event.preventDefault();
    void run(found);
  }

  return (
    <form onSubmit={submit} aria-busy={busy}>
      <label>
        {text.clubName()}
        <input ref={clubInput} name="club" autocomplete="off" dir="auto" />
      </label>
      {!me.value?.player && (
        <label>
          {shellMessages.yourName()}
          <input ref={nameInput} name="name" autocomplete="nickname" enterkeyhint="go" dir="auto" />
        </label>
      )}
      {error && <p role="alert">{error}</p>}
      <button type="submit" class="primary">
        {text.confirmFounding()}
      </button>
    </form>
  );
}
