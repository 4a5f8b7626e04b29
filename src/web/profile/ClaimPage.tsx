import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { claimMessages as text } from "../../messages/en/claim-page.ts";
import { shellMessages } from "../../messages/en/shell.ts";
import type { LinkKind, LinkPreview, MyGames } from "../../protocol/schemas/players.ts";
import { clubLabel } from "../../protocol/text/club-name.ts";
import { playerLabel } from "../../protocol/text/labels.ts";
import { tableLabel } from "../../protocol/text/table-name.ts";
import { get, isUnavailable, post } from "../api.ts";
import { Portrait } from "../art/Portrait.tsx";
import { StatusArt } from "../art/StatusArt.tsx";
import { useAction } from "../hooks/use-action.ts";
import { useFetch } from "../hooks/use-fetch.ts";
import { useLinkSecret } from "../hooks/use-link-secret.ts";
import { checkAvatarKept, checkCookieKept, me, refreshMe } from "../identity.ts";
import { LanguageButton } from "../language/LanguageButton.tsx";
import { tablePath } from "../routes.ts";
import { tags } from "../tags.tsx";
import { ActionResult } from "./ActionResult.tsx";
import "./profile.css";

/** Where a sign-in link leads. Opening it changes nothing until the button is pressed. */
export function ClaimPage(): JSX.Element {
  const [secret] = useLinkSecret();
  useEffect(() => {
    document.title = text.documentTitle();
  }, []);

  return (
    <main class="claim panel">
      <div class="language-corner">
        <LanguageButton />
      </div>
      <Claim key={secret} secret={secret} />
    </main>
  );
}

async function fetchPreview(secret: string): Promise<LinkPreview> {
  if (!secret) throw new Error(text.secretMissing());
  const [preview] = await Promise.all([post<LinkPreview>("api/links/preview", { secret }), refreshMe()]);
  return preview;
}

function Claim({ secret }: { secret: string }): JSX.Element {
  const { data, error } = useFetch(() => fetchPreview(secret), [secret]);
  if (error) return <LinkError error={error} />;
  if (!data) return <p role="status">{text.checking()}</p>;
  const { kind, player, table, club } = data;
  const claim = (): Promise<void> => post("api/links/claim", { secret });
  return (
    <>
      <div class="profile-face">
        <Portrait id={player.id} bot={false} picture={player.picture} />
      </div>
      {table ? (
        <AvatarSignIn player={player} table={table} club={club} claim={claim} />
      ) : (
        <SignIn kind={kind} player={player} claim={claim} />
      )}
    </>
  );
}

interface SignInProps {
  player: LinkPreview["player"];
  claim(): Promise<void>;
}

/** A device link is for carrying on, so it leads to the player's game if one is under way. */
async function gameToResume(kind: LinkKind): Promise<string | null> {
  if (kind !== "device") return null;
  // The link is spent by now, so a failure here must not hold the player on this page.
  const games = await get<MyGames>("api/me/games").catch(() => null);
  return games?.playingAt ? tablePath(games.playingAt) : null;
}

function SignIn({ kind, player: { id, name }, claim }: SignInProps & Pick<LinkPreview, "kind">): JSX.Element {
  const { busy, error, run } = useAction();
  const current = me.value?.player;
  const signedIn = current?.id === id;
  const game = useFetch(signedIn ? () => gameToResume(kind) : null, []).data;

  async function signIn(): Promise<void> {
    await claim();
    await checkCookieKept();
    location.replace(new URL((await gameToResume(kind)) ?? "./", document.baseURI));
  }

  return (
    <>
      <h1>{(signedIn ? text.signedInAs : text.signInAs)({ ...tags, name: playerLabel(name) })}</h1>
      {!signedIn && (
        <>
          <p>{text.signInHint()}</p>
          {current && (
            <p class="profile-warning" role="alert">
              {text.switchWarning({ ...tags, name: playerLabel(current.name) })}
            </p>
          )}
          <button type="button" class="primary" aria-busy={busy} onClick={() => run(signIn)}>
            {current ? text.switchPlayer() : text.signIn()}
          </button>
        </>
      )}
      <ActionResult error={error} />
      <a class={signedIn ? "button primary" : "button quiet"} href={game ?? "./"}>
        {game ? text.myGame() : signedIn ? text.myTables() : text.notNow()}
      </a>
    </>
  );
}

/** A link from an in-world table signs in as an avatar, only at that table and in its club. */
function AvatarSignIn(
  props: SignInProps & Required<Pick<LinkPreview, "table">> & Pick<LinkPreview, "club">,
): JSX.Element {
  const { player, table, club, claim } = props;
  const { busy, error, run } = useAction();
  const usualPlayer = me.value?.player;
  const toHostMenu = new URLSearchParams(location.search).has("host");

  async function signIn(): Promise<void> {
    await claim();
    await checkAvatarKept(table.code);
    location.replace(new URL(tablePath(table.code) + (toHostMenu ? "#host" : ""), document.baseURI));
  }

  return (
    <>
      <h1>{text.playAsAvatar({ ...tags, name: playerLabel(player.name) })}</h1>
      <p>
        {club
          ? text.onlyAtClub({ ...tags, club: clubLabel(club.name) })
          : text.onlyAtTable({ ...tags, table: tableLabel(table.name), code: table.code })}{" "}
        {usualPlayer && text.elsewhere({ ...tags, name: playerLabel(usualPlayer.name) })}
      </p>
      <button type="button" class="primary" aria-busy={busy} onClick={() => run(signIn)}>
        {toHostMenu ? text.openHostMenu() : text.openSeat()}
      </button>
      <ActionResult error={error} />
      <a class="button quiet" href="./">
        {text.notNow()}
      </a>
    </>
  );
}

function LinkError({ error }: { error: Error }): JSX.Element {
  const temporary = isUnavailable(error);
  return (
    <>
      <StatusArt kind="no_shield" />
      <h1>{temporary ? text.unchecked() : text.broken()}</h1>
      <p role="alert">{error.message}</p>
      {temporary && (
        <button type="button" class="primary" onClick={() => location.reload()}>
          {shellMessages.tryAgain()}
        </button>
      )}
      <a class="button" href="./">
        {text.back()}
      </a>
    </>
  );
}
