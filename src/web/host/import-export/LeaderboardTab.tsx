import type { JSX } from "preact";
import { exportMessages as text } from "../../../messages/en/host-menu.ts";
import type { TabProps } from "../tab.tsx";
import { Import } from "./Import.tsx";
import { Merge } from "./Merge.tsx";
import "./LeaderboardTab.css";

export function LeaderboardTab({ view: { code, leaderboardSeq, ownerId }, youId }: TabProps): JSX.Element {
  // Importing and merging are routes for the owner, not commands, so `may` has no answer for them.
  const isOwner = youId === ownerId;
  return (
    <div class="old-records">
      {isOwner && <Import code={code} leaderboardSeq={leaderboardSeq} />}
      {isOwner && <Merge code={code} leaderboardSeq={leaderboardSeq} />}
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
