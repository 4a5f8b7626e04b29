import type { JSX } from "preact";
import { Import } from "./Import.tsx";
import { Merge } from "./Merge.tsx";
import "./OldRecords.css";

interface Props {
  code: string;
  isOwner: boolean;
  leaderboardSeq: number;
}

export function OldRecords({ code, isOwner, leaderboardSeq }: Props): JSX.Element {
  return (
    <div class="old-records">
      {isOwner && <Import code={code} leaderboardSeq={leaderboardSeq} />}
      {isOwner && <Merge code={code} leaderboardSeq={leaderboardSeq} />}
      <h3>Export</h3>
      <div class="host-actions">
        {["csv", "json"].map((format) => (
          <a key={format} class="button" download href={`api/tables/${code}/leaderboard/export?format=${format}`}>
            Export as {format.toUpperCase()}
          </a>
        ))}
      </div>
      {!isOwner && <p class="host-hint">Only the table's owner can import and merge old records.</p>}
    </div>
  );
}
