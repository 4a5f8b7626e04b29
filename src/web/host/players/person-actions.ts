import type { Command } from "../../../game/commands.ts";
import { isBanned, isHidden, isHost, isInGame, isPending, isQueued, seatOf } from "../../../game/seats.ts";
import type { Profile } from "../../../game/table.ts";
import { approvalMessages } from "../../../messages/en/approval.ts";
import { personMessages as text } from "../../../messages/en/host-menu.ts";
import { may } from "../../../protocol/permissions.ts";
import { isolated } from "../../../protocol/text/table-name.ts";
import type { TableView } from "../../../protocol/view.ts";
import type { Confirmation } from "../tab.tsx";

export interface PersonAction {
  label: string;
  command: Command;
  done: string;
  /** Without one, the command is sent at once. */
  confirmation?: Confirmation;
}

/** The buttons that a host is offered beside one person: those that apply to them and that the rules allow. */
export function personActions(view: TableView, youId: string | null, person: Profile): PersonAction[] {
  const { id: playerId, name: label, picture } = person;
  const name = isolated(label);
  const seat = seatOf({ seats: view.players }, playerId);
  const inGame = seat && isInGame(view, seat);
  const queued = isQueued(view, playerId);
  const kickSeated = inGame ? text.kickConsequenceInGame : text.kickConsequence;
  const banUnseated = queued ? text.banConsequenceQueued : text.banConsequence;
  const isOtherHuman = !seat?.bot && playerId !== youId;
  const pending = isPending(view, playerId);
  const hiding = { command: { type: "kick", playerId, ban: true, hide: true }, done: text.hidden() } as const;

  const actions: (PersonAction | false | undefined)[] = [
    {
      label: approvalMessages.letIn(),
      command: { type: "admit", playerId },
      done: approvalMessages.admitted({ name }),
    },
    {
      label: approvalMessages.turnAway(),
      command: { type: "turn_away", playerId },
      done: approvalMessages.turnedAway({ name }),
    },
    seat?.bot && {
      label: text.remove(),
      command: { type: "kick", playerId },
      done: text.kicked({ name }),
      confirmation: inGame
        ? { title: text.removeTitle({ name }), consequence: text.removeConsequence(), yes: text.remove() }
        : undefined,
    },
    isOtherHuman &&
      !pending && {
        label: text.kick(),
        command: { type: "kick", playerId },
        done: queued ? text.unqueued({ name }) : text.kicked({ name }),
        confirmation: {
          title: text.kickTitle({ name }),
          consequence: queued ? text.kickConsequenceQueued() : kickSeated(),
          yes: text.kick(),
        },
      },
    isBanned(view, playerId)
      ? { label: text.unban(), command: { type: "unban", playerId }, done: text.unbanned({ name }) }
      : isOtherHuman && {
          label: text.ban(),
          command: { type: "kick", playerId, ban: true },
          done: text.banned({ name }),
          confirmation: {
            title: text.banTitle({ name }),
            consequence: seat ? text.banConsequenceSeated() : banUnseated(),
            yes: text.ban(),
            option: { ...hiding, label: text.hideToo() },
          },
        },
    isBanned(view, playerId) &&
      !isHidden(view, playerId) && {
        ...hiding,
        label: text.hide(),
        confirmation: { title: text.hideTitle({ name }), consequence: text.hideConsequence(), yes: text.hide() },
      },
    isHost(view, playerId)
      ? {
          label: text.removeCohost(),
          command: { type: "set_cohost", playerId, cohost: false },
          done: text.cohostRemoved({ name }),
        }
      : !pending && {
          label: text.makeCohost(),
          command: { type: "set_cohost", playerId, cohost: true },
          done: text.cohostMade({ name }),
          confirmation: {
            title: text.makeCohostTitle({ name }),
            consequence: text.makeCohostConsequence(),
            yes: text.makeCohost(),
          },
        },
    !!picture &&
      !pending && {
        label: text.removePicture(),
        command: { type: "remove_picture", playerId },
        done: text.pictureRemoved({ name }),
        confirmation: {
          title: text.removePictureTitle({ name }),
          consequence: text.removePictureConsequence(),
          yes: text.removePictureYes(),
        },
      },
  ];
  return actions.filter((action) => !!action).filter(({ command }) => may(view, youId, command));
}
