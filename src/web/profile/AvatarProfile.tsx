import type { JSX } from "preact";
import type { Person } from "../../game/table.ts";
import { send } from "../api.ts";
import { mePath } from "../identity.ts";
import { useAttempt } from "./attempt.tsx";

/** An avatar's name and links come from the in-world table, so all that is left here is the way out. */
export function AvatarProfile({ name, otherwise }: { name: string; otherwise: Person | null }): JSX.Element {
  const { busy, report, run } = useAttempt();

  async function stop(): Promise<undefined> {
    await send("DELETE", mePath());
    location.reload();
  }

  return (
    <section class="profile-part" aria-label="Your avatar">
      <h3>
        At this table you are <bdi>{name}</bdi>
      </h3>
      <p>
        That is your avatar, and its name comes from in-world. It keeps its seat if you stop here. To come back, or to
        use another device, touch the table for a new link.
      </p>
      <button type="button" aria-busy={busy} onClick={() => run(stop)}>
        {otherwise ? (
          <span>
            Go back to being <bdi>{otherwise.name}</bdi>
          </span>
        ) : (
          "Sign out of this table"
        )}
      </button>
      {report}
    </section>
  );
}
