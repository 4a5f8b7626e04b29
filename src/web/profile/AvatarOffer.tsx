import type { JSX } from "preact";
import type { LinkPreview } from "../../protocol/schemas/players.ts";
import { post } from "../api.ts";
import { Portrait } from "../art/Portrait.tsx";
import { checkAvatarKept, me } from "../identity.ts";
import { tablePath } from "../routes.ts";
import { useAttempt } from "./attempt.tsx";

type AvatarOfferProps = { secret: string } & Required<Pick<LinkPreview, "player" | "table">>;

/** What a link from an in-world table offers. */
export function AvatarOffer({ secret, player, table }: AvatarOfferProps): JSX.Element {
  const { busy, report, run } = useAttempt();
  const ordinary = me.value?.player;
  const toHostMenu = new URLSearchParams(location.search).has("host");

  async function enter(): Promise<undefined> {
    await post("api/links/claim", { secret });
    await checkAvatarKept(table.code);
    location.replace(new URL(tablePath(table.code) + (toHostMenu ? "#host" : ""), document.baseURI));
  }

  return (
    <>
      <div class="profile-face">
        <Portrait id={player.id} bot={false} picture={player.picture} />
      </div>
      <h1>
        <small>Play as your avatar</small> <bdi>{player.name}</bdi>
      </h1>
      <p>
        This counts only at <bdi>{table.name}</bdi> ({table.code}).{" "}
        {ordinary && (
          <>
            Everywhere else you are still <bdi>{ordinary.name}</bdi>.
          </>
        )}
      </p>
      <button type="button" class="primary" aria-busy={busy} onClick={() => run(enter)}>
        {toHostMenu ? "Open the host menu" : "Open my seat"}
      </button>
      {report}
      <a class="button quiet" href="./">
        Not now
      </a>
    </>
  );
}
