import { pickAtRandom } from "../../../game/round.ts";
import { isDuel, votersFor } from "../../../game/vendetta.ts";
import { buttons, playDialogs } from "../../../messages/en/inworld-dialogs.ts";
import { vendettaDialogs as words } from "../../../messages/en/inworld-vendetta.ts";
import { perilLine } from "../../../protocol/text/captions.ts";
import type { PlayerView, TableView } from "../../../protocol/view.ts";
import { riskText, showsAsGhost } from "../../displays/vendetta-text.ts";
import { LIMITS, labelsWithin } from "../../wire/fit.ts";
import { buttonNames } from "../button-names.ts";
import { roundKeyOf } from "./numbers.ts";
import type { Button, Effect, Screen, ScreenPath, Viewer } from "./screen.ts";

interface NameList {
  question: string;
  choose(targetId: string): Effect;
  /** What follows a rival's name and lives, the most telling first. */
  notesOn(rival: PlayerView): (string | false)[];
  lastRow: Button[];
}

export function giveScreen(viewer: Viewer, roundKey = ""): Screen | undefined {
  const { view, playerId } = viewer;
  if (roundKey !== roundKeyOf(view) || view.phase !== "picking" || !view.waitingFor.includes(playerId))
    return undefined;
  const { game, round } = view;
  const choose = (targetId: string): Effect => ({ command: { type: "give", targetId, game, round } });
  const heading = `${playDialogs.round({ round })} ${perilLine(view, playerId, labelsWithin(view.players, 32))}`;
  return namesScreen(viewer, {
    question: `${heading}\n${words.give({ count: view.picksEach ?? 0, you: String(playerId === view.perilId) })}`,
    choose,
    notesOn: (rival) => [riskText(rival), rival.gift?.targetId === playerId && words.aimsAtYou()],
    lastRow: [
      { label: buttons.pickForMe(), meaning: `anyone:${roundKey}`, ...choose(randomRivalOf(view, playerId)) },
      { label: buttons.menu(), go: ["home"] },
    ],
  });
}

export function hauntScreen(viewer: Viewer, game = ""): Screen | undefined {
  const { view, playerId } = viewer;
  if (game !== hauntPath(view, playerId)?.[1]) return undefined;
  return namesScreen(viewer, {
    question: words.haunt(),
    choose: (targetId) => ({ command: { type: "haunt", targetId, game: view.game } }),
    notesOn({ id }) {
      const voters = votersFor(view.players, id);
      return [
        voters.length > 0 && words.votes({ count: voters.length }),
        voters.includes(playerId) && words.yourVote(),
      ];
    },
    lastRow: [{ label: buttons.close() }],
  });
}

/** The dialog for a ghost's vote, for as long as one can change anything. */
export function hauntPath(view: TableView, playerId: string): ScreenPath | undefined {
  const player = view.players.find(({ id }) => id === playerId);
  return player && showsAsGhost(view, player) && !isDuel({ seats: view.players })
    ? ["haunt", String(view.game)]
    : undefined;
}

/** For the top of a ghost's menu. */
export function voteText(view: TableView, playerId: string): string {
  const name = labelsWithin(view.players, 32).get(view.players.find(({ id }) => id === playerId)?.vote ?? "");
  return name ? words.haunting({ name }) : words.ghost();
}

export function randomRivalOf({ players }: TableView, playerId: string): string {
  return pickAtRandom(rivalsAmong(players, playerId), 1, Math.random)[0]?.id ?? "";
}

function rivalsAmong<Player extends PlayerView>(players: Player[], playerId: string): Player[] {
  return players.filter(({ id, lives }) => id !== playerId && lives > 0);
}

/** Nine rivals fit one dialog. Everyone is labelled, so that a namesake's going out changes nobody's button. */
function namesScreen({ view, playerId }: Viewer, { question, choose, notesOn, lastRow }: NameList): Screen {
  const rivals = rivalsAmong(buttonNames(view.players), playerId);
  const textWith = (notes: number, naming: "fullName" | "label"): string => {
    const lines = rivals.map((rival) =>
      [
        `${rival.id === view.perilId ? ">" : ""}${rival[naming] ?? rival.label} ♥${rival.lives}`,
        ...notesOn(rival).slice(0, notes).filter(Boolean),
      ].join(" "),
    );
    return [question, ...lines].join("\n");
  };
  const texts = [textWith(2, "fullName"), textWith(2, "label"), textWith(1, "label")];
  return {
    text: texts.find((text) => Buffer.byteLength(text) <= LIMITS.dialogText) ?? textWith(0, "label"),
    buttons: [...rivals.map(({ id, label }) => ({ label, ...choose(id) })), ...lastRow],
  };
}
