interface Props {
  code: string;
  isOwner: boolean;
  leaderboardSeq: number;
}

export function OldRecords({ code }: Props) {
  return <a href={`api/tables/${code}/leaderboard/export?format=csv`}>Export as CSV</a>;
}
