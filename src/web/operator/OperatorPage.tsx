import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { consoleText as text } from "../../messages/en/operator.ts";
import { ApiError, get, post } from "../api.ts";
import { StatusArt } from "../art/StatusArt.tsx";
import { useAction } from "../hooks/use-action.ts";
import { useFetch } from "../hooks/use-fetch.ts";
import { useLinkSecret } from "../hooks/use-link-secret.ts";
import { tags } from "../tags.tsx";
import { Console } from "./Console.tsx";
import "./operator.css";

/** Where the operator's link leads. Opening it spends nothing until the button is pressed. */
export function OperatorPage(): JSX.Element {
  const [secret, forgetSecret] = useLinkSecret();
  const { data: session, error, reload } = useFetch(secret ? null : fetchSession, []);
  useEffect(() => {
    document.title = text.documentTitle();
  }, []);

  if (session && !secret) return <Console reportsWaiting={session.reports} onChange={reload} />;
  return (
    <main class="operator-door panel">
      <StatusArt kind="title" />
      {secret && <SignIn key={secret} secret={secret} onSignedIn={forgetSecret} />}
      {!secret && session === undefined && <p role="status">{error?.message ?? text.checking()}</p>}
      {!secret && session === null && (
        <>
          <h1>{text.signedOutTitle()}</h1>
          <p>{text.signedOutHint(tags)}</p>
        </>
      )}
      <a class="button quiet" href="./">
        {text.home()}
      </a>
    </main>
  );
}

function SignIn({ secret, onSignedIn }: { secret: string; onSignedIn(): void }): JSX.Element {
  const { busy, error, run } = useAction();
  async function signIn(): Promise<void> {
    await post("api/links/operator", { secret });
    if (!(await fetchSession())) throw new Error(text.cookieRefused());
    history.replaceState(null, "", location.pathname);
    onSignedIn();
  }
  return (
    <>
      <h1>{text.linkTitle()}</h1>
      <p>{text.linkHint()}</p>
      <button type="button" class="primary" aria-busy={busy} onClick={() => run(signIn)}>
        {text.signIn()}
      </button>
      {error && <p role="alert">{error}</p>}
    </>
  );
}

/** Null unless this browser is the operator's. */
async function fetchSession(): Promise<{ reports: number } | null> {
  try {
    return await get("api/operator/session");
  } catch (error) {
    if (error instanceof ApiError && error.code === "unauthenticated") return null;
    throw error;
  }
}
