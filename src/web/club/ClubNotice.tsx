import type { ComponentChildren, JSX } from "preact";
import { clubText as text } from "../../messages/en/club-page.ts";
import { StatusArt } from "../art/StatusArt.tsx";
import { isGone } from "./use-polled.ts";
import "./club.css";

/** Stands in for a club that is loading, unknown or closed. Children are shown only if it will not come. */
export function ClubNotice(props: { error: Error | undefined; children?: ComponentChildren }): JSX.Element {
  const { error, children } = props;
  const gone = isGone(error);
  const unknown = gone && error.reason === "no_such_club";
  return (
    <main class="club-notice">
      <StatusArt kind={gone ? "no_shield" : "title"} />
      <h1>{unknown ? text.notFound() : gone ? text.unavailable() : text.brand()}</h1>
      <p role="status">{unknown ? text.notFoundHint() : (error?.message ?? text.loading())}</p>
      {gone && children}
    </main>
  );
}
