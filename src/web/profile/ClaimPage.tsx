import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LinkPreview } from "../../protocol/schemas/players.ts";
import { ApiError, post } from "../api.ts";
import { Portrait } from "../art/Portrait.tsx";
import { StatusArt } from "../art/StatusArt.tsx";
import { checkCookieKept, me, refreshMe } from "../identity.ts";
import { AvatarOffer } from "./AvatarOffer.tsx";
import { useAttempt } from "./attempt.tsx";
import "./profile.css";

/** Where a sign-in link leads. Opening it changes nothing: that takes a press. */
export function ClaimPage(): JSX.Element {
  const [secret, setSecret] = useState(secretInAddress);
  useEffect(() => {
    document.title = "Sign in · Peril Dice";
    const follow = (): void => setSecret(secretInAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  return (
    <main class="claim panel">
      <Claim key={secret} secret={secret} />
    </main>
  );
}

/** Punctuation that came along from a message is no part of it. */
function secretInAddress(): string {
  return /^#([\w-]{1,64})/.exec(location.hash)?.[1] ?? "";
}

function Claim({ secret }: { secret: string }): JSX.Element {
  const [preview, setPreview] = useState<LinkPreview | Error>();
  useEffect(() => {
    if (!secret) return setPreview(new Error("Its end is missing. Copy the whole link, with the part after the #."));
    Promise.all([post<LinkPreview>("api/links/preview", { secret }), refreshMe()]).then(
      ([answer]) => setPreview(answer),
      setPreview,
    );
  }, [secret]);

  if (!preview) return <p role="status">Checking your link…</p>;
  if (preview instanceof Error) return <DeadLink error={preview} />;
  if (preview.table) return <AvatarOffer secret={secret} player={preview.player} table={preview.table} />;
  return <Offer secret={secret} preview={preview} />;
}

function Offer({ secret, preview: { player } }: { secret: string; preview: LinkPreview }): JSX.Element {
  const { busy, report, run } = useAttempt();
  const current = me.value?.player;
  const already = current?.id === player.id;

  async function signIn(): Promise<undefined> {
    await post("api/links/claim", { secret });
    await checkCookieKept();
    location.replace(document.baseURI);
  }

  return (
    <>
      <div class="profile-face">
        <Portrait id={player.id} bot={false} picture={player.picture} />
      </div>
      <h1>
        <small>{already ? "You are signed in as" : "Sign in to Peril Dice as"}</small> <bdi>{player.name}</bdi>
      </h1>
      {!already && <p>Their seats, tables and record will be yours here. Go on only if this is your own link.</p>}
      {current && !already && (
        <p class="profile-warning" role="alert">
          This browser is already another player, <bdi>{current.name}</bdi>, who will be signed out. To keep that
          player's tables and record, first make a recovery link in their profile.
        </p>
      )}
      {!already && (
        <button type="button" class="primary" aria-busy={busy} onClick={() => run(signIn)}>
          {current ? "Switch player" : "Sign in"}
        </button>
      )}
      {report}
      <a class={already ? "button primary" : "button quiet"} href="./">
        {already ? "Go to my tables" : "Not now"}
      </a>
    </>
  );
}

function DeadLink({ error }: { error: Error }): JSX.Element {
  const passing = error instanceof ApiError && error.code === "unavailable";
  return (
    <>
      <StatusArt kind="no_shield" />
      <h1>{passing ? "The link could not be checked" : "This link does not work"}</h1>
      <p role="alert">{error.message}</p>
      {passing && (
        <button type="button" class="primary" onClick={() => location.reload()}>
          Try again
        </button>
      )}
      <a class="button" href="./">
        Back to Peril Dice
      </a>
    </>
  );
}
