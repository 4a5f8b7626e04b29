import { clubButtons, clubDialogs, clubHints } from "../../../messages/en/inworld-clubs.ts";
import { buttons } from "../../../messages/en/inworld-dialogs.ts";
import { clubLabel } from "../../../protocol/text/club-name.ts";
import { whereIs } from "../../club/night-text.ts";
import { fitted } from "../../wire/fit.ts";
import { type Button, back, type Effect, menu, type Screen, type Viewer, when } from "./screen.ts";

/** A dialog with this one button is a text box, on both grids, so the scripts need no order for one. */
const TEXT_BOX = "!!llTextBox!!";
const CLUB_NAME_BYTES = 100;

export function clubButton({ view, playerId }: Viewer): Button[] {
  return when(playerId === view.ownerId, choice("club", { go: ["club"] }));
}

export function clubScreen(viewer: Viewer, step = ""): Screen | undefined {
  const { club, view, playerId } = viewer;
  if (playerId !== view.ownerId) return undefined;
  if (!club) {
    if (step === "invite") return inviteScreen();
    return menu(viewer, clubDialogs.none(), [choice("join", { go: ["club", "invite"] }), back("host")]);
  }
  const name = fitted(clubLabel(club.name), CLUB_NAME_BYTES);
  if (step === "leave") {
    return menu(viewer, clubDialogs.leaving({ club: name }), [
      { label: buttons.confirmLeave(), club: { type: "leave", code: club.code } },
      back("club"),
    ]);
  }
  const shown = club.season === undefined;
  return menu(viewer, clubDialogs.member({ club: name, letter: whereIs(club, view.code).letter }), [
    choice(shown ? "showSeason" : "showTable", { club: { type: "show_season", shown }, go: ["club"] }),
    choice("leave", { go: ["club", "leave"] }),
    back("host"),
  ]);
}

function inviteScreen(): Screen {
  return {
    text: clubDialogs.invite(),
    buttons: [{ label: TEXT_BOX }],
    typed: (invite) => (invite.trim() ? { club: { type: "join", invite } } : { go: ["club"] }),
  };
}

function choice(name: keyof typeof clubHints, effect: Effect): Button {
  return { label: clubButtons[name](), hint: clubHints[name](), ...effect };
}
