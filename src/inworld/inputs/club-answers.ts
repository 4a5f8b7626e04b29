import { clubDialogs } from "../../messages/en/inworld-clubs.ts";
import { ownStanding } from "../../messages/en/inworld-nights.ts";
import type { Refusal } from "../../protocol/refusal.ts";
import { clubLabel } from "../../protocol/text/club-name.ts";
import type { AvatarPlayer } from "../../store/identity/avatars.ts";
import { checkInWithClub, clubStateOf } from "../club/club-state.ts";
import { ownText, stageText } from "../club/night-text.ts";
import type { CallContext } from "../context.ts";
import type { Effect } from "../dialogs/screens/screen.ts";
import type { Words } from "../languages.ts";
import { leadersFor } from "../leaders.ts";

/** Gives what to tell the table's owner, or a refusal. */
export async function changeClub(
  context: CallContext,
  playerId: string,
  change: NonNullable<Effect["club"]>,
): Promise<Refusal | Words | undefined> {
  const refusal = context.mayCommand(playerId) ?? (await submitToClub(context, change));
  if (refusal) return refusal;
  await readClubAgain(context);
  if (change.type === "leave") return clubDialogs.left;
  const { club } = context;
  return change.type === "join" && club ? () => clubDialogs.joined({ club: clubLabel(club.name) }) : undefined;
}

/** Gives what to tell the avatar, or a refusal. Everyone hears of a start or a cancellation as news. */
export async function commandNight(
  context: CallContext,
  { id: playerId, ofClub }: AvatarPlayer,
  { code, command }: NonNullable<Effect["night"]>,
): Promise<Refusal | Words | undefined> {
  if (!ofClub) return ownStanding.notYetInClub;
  context.callsFor(playerId);
  const refusal = await context.nights.submit(code, { id: playerId }, command);
  if (refusal) return refusal;
  await readClubAgain(context);
  const { club, table } = context;
  const night = club?.night;
  if (!night || (command.type !== "enter" && command.type !== "withdraw")) return undefined;
  if (command.type === "withdraw") return ownStanding.withdrawn;
  return () => `${ownText(club, night, table.view(), playerId)}\n${stageText(night, table.state.code)}`;
}

function submitToClub(
  { clubs, joinClub, table }: CallContext,
  change: NonNullable<Effect["club"]>,
): Promise<Refusal | undefined> {
  switch (change.type) {
    case "join":
      return joinClub(table, change.invite);
    case "leave":
      return clubs.removeTable(table);
    case "show_season":
      return clubs.showSeason(table, change.shown);
  }
}

/** The rest of the call must show what the answer has changed. */
async function readClubAgain(context: CallContext): Promise<void> {
  await checkInWithClub(context, context.table);
  context.club = await clubStateOf(context, context.table);
  context.leaders = await leadersFor(context.store, context.table.state.code, context.club);
}
