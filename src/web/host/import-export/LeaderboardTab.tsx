import type { JSX } from "preact";
import { exportMessages as text } from "../../../messages/en/host-menu.ts";
import { useFetch } from "../../hooks/use-fetch.ts";
import type { TabProps } from "../tab.tsx";
import { fetchLeaderboard } from "./fetch-leaderboard.ts";
import { Import } from "./Import.tsx";
import { Merge } from "./Merge.tsx";
import { Remove } from "./Remove.tsx";
import "./LeaderboardTab.css";

export function LeaderboardTab({ view: { code, leaderboardSeq, ownerId, players }, youId }: TabProps): JSX.Element {
  // Importing and merging are routes for the owner, not commands, so `may` has no answer for them.
  const isOwner = youId === ownerId;
  const { data, error } = useFetch(() => fetchLeaderboard(code), [code, leaderboardSeq]);
  const seated = players.filter(({ bot }) => !bot);
  return (
    <div class="old-records">
      {isOwner && <Import code={code} leaderboardSeq={leaderboardSeq} />}
      {isOwner && data && <Merge code={code} imported={data.imported} players={[...seated, ...data.players]} />}
      {data && <Remove code={code} rows={data.rows} />}
      {error && <p role="alert">{error.message}</p>}
      <h3>{text.title()}</h3>
      <div class="host-actions">
        {["csv", "json"].map((format) => (
          <a key={format} class="button" download href={`api/tables/${code}/leaderboard/export?format=${format}`}>
            {text.exportAs({ format: format.toUpperCase() })}
          </a>
        ))}
      </div>
      {!isOwner && <p class="host-hint">{text.ownerOnly()}</p>}
    </div>
  );
}
