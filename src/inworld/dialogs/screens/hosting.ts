import { RESETS } from "../../../game/commands.ts";
import { REFRESHES } from "../../../game/events.ts";
import { HOUSE_RULES, type HouseRule, type HouseRules, PRESETS, RULE_NAMES } from "../../../game/house-rules.ts";
import { presetNames } from "../../../messages/en/house-rules.ts";
import {
  buttons,
  hints,
  hostDialogs,
  playDialogs,
  presetHints,
  resetDialogs,
  ruleQuestions,
} from "../../../messages/en/inworld-dialogs.ts";
import { ruleDialogLabels } from "../../../messages/en/inworld-rules.ts";
import { vendettaHints } from "../../../messages/en/inworld-vendetta.ts";
import { LANGUAGE_NAMES, languageName, REAL_LANGUAGES } from "../../../messages/languages.ts";
import { may } from "../../../protocol/permissions.ts";
import { rulesText } from "../../../protocol/text/house-rules.ts";
import { ruleButton } from "../rule-button.ts";
import { clubButton } from "./club.ts";
import { newcomersButton } from "./newcomers.ts";
import { choicesToReplace, personButtons } from "./people.ts";
import { readinessText, seatIn } from "./playing.ts";
import { type Button, back, type Effect, explained, menu, type Screen, stampOf, type Viewer, when } from "./screen.ts";

const GAME_HINTS = { classic: hints, vendetta: vendettaHints };

export function hostScreen(viewer: Viewer): Screen {
  return menu(viewer, hostDialogs.menu({ code: viewer.view.code }), [
    explained("players", { go: ["players"] }),
    explained("game", { go: ["game"] }),
    explained("reset", { go: ["reset"] }),
    explained("security", { go: ["security"] }),
    explained("troubleshooting", { go: ["trouble"] }),
    explained("openInBrowser", { privateMessage: "menu_link", go: ["host"] }),
    ...clubButton(viewer),
    ...newcomersButton(viewer),
    back("home"),
  ]);
}

export function playersScreen(viewer: Viewer): Screen {
  return menu(viewer, hostDialogs.players({ count: viewer.view.players.filter(({ gone }) => !gone).length }), [
    explained("addBot", { command: { type: "add_bot" }, go: ["players"] }),
    ...personButtons(viewer),
    back("host"),
  ]);
}

export function gameScreen(viewer: Viewer): Screen {
  const { view, playerId } = viewer;
  const { game, oddsHidden } = view;
  const inLobby = view.phase === "lobby";
  // A host who plays is prompted next.
  const afterStart: Effect = seatIn(view, playerId) ? {} : { go: ["game"] };
  const state = inLobby ? readinessText(view, playerId) : hostDialogs.underWay();
  const forMode = (name: keyof typeof vendettaHints, effect: Effect): Button => ({
    ...explained(name, effect),
    hint: GAME_HINTS[view.rules.mode][name](),
  });
  return menu(viewer, `${hostDialogs.game({ game })}\n${state}`, [
    explained("start", { command: { type: "start", game }, ...afterStart }),
    ...when(choicesToReplace(viewer).length > 0, forMode("managePicks", { go: ["people", "picks"] })),
    ...when(inLobby, explained("houseRules", { go: ["rules"] })),
    forMode(oddsHidden ? "showOdds" : "hideOdds", {
      command: { type: "hide_odds", hidden: !oddsHidden },
      go: ["game"],
    }),
    explained("language", { go: ["language"] }),
    back("host"),
  ]);
}

export function languageScreen(viewer: Viewer): Screen {
  const choices = REAL_LANGUAGES.map(
    (language): Button => ({
      label: LANGUAGE_NAMES[language],
      command: { type: "set_language", language },
      go: ["game"],
    }),
  );
  return menu(viewer, hostDialogs.language({ language: languageName(viewer.view.language) }), [
    ...choices,
    back("game"),
  ]);
}

export function rulesScreen(viewer: Viewer, chosen = ""): Screen {
  const { view } = viewer;
  const inLobby = view.phase === "lobby";
  const ask = (question: string, choices: Button[]): Screen => {
    const current = playDialogs.houseRules({ rules: rulesText(view.rules) });
    return menu(viewer, `${current}\n${inLobby ? question : hostDialogs.rulesFixed()}`, choices);
  };
  const set = (label: string, rules: Partial<HouseRules>): Button => ({
    label,
    command: { type: "set_rules", rules },
    go: ["rules"],
  });

  const name = RULE_NAMES.find((name) => name === chosen);
  if (name) {
    const rule: HouseRule = HOUSE_RULES[name];
    const choices = (rule.dialogChoices ?? rule.choices).map((value) =>
      set(ruleButton(name, { ...view.rules, [name]: value }), { [name]: value }),
    );
    return ask(ruleQuestions[name](), [...choices, back("rules")]);
  }
  const presets = PRESETS.map(({ name, rules }) => ({ ...set(presetNames[name](), rules), hint: presetHints[name]() }));
  const rules = RULE_NAMES.flatMap((name) => when(inLobby, { label: ruleDialogLabels[name](), go: ["rules", name] }));
  return ask(hostDialogs.rules(), [...presets, ...rules, back("game")]);
}

export function resetScreen(viewer: Viewer, chosen = ""): Screen {
  const { view, playerId } = viewer;
  const allowed = RESETS.filter((what) => may(view, playerId, { type: "reset", what }));
  const what = allowed.find((what) => what === chosen);
  if (!what) {
    const choices = allowed.map(
      (what): Button => ({ label: resetDialogs[what].button(), hint: resetDialogs[what].hint(), go: ["reset", what] }),
    );
    return menu(viewer, hostDialogs.reset(), [...choices, back("host")]);
  }
  return menu(viewer, resetDialogs[what].question(), [
    { label: buttons.confirmReset(), command: { type: "reset", what, ...stampOf(view) }, go: ["host"] },
    back("reset"),
  ]);
}

export function securityScreen(viewer: Viewer): Screen {
  const { locked, approvalRequired } = viewer.view;
  return menu(viewer, locked ? hostDialogs.locked() : hostDialogs.unlocked(), [
    { label: locked ? buttons.unlock() : buttons.lock(), command: { type: "lock", locked: !locked }, go: ["security"] },
    explained(approvalRequired ? "endApproval" : "requireApproval", {
      command: { type: "require_approval", required: !approvalRequired },
      go: ["security"],
    }),
    back("host"),
  ]);
}

export function troubleshootingScreen(viewer: Viewer): Screen {
  return menu(viewer, hostDialogs.troubleshooting(), [
    ...REFRESHES.map((what) => explained(what, { command: { type: "refresh", what }, go: ["trouble"] })),
    explained("testDialog", { go: ["test"] }),
    explained("debugState", { privateMessage: "debug", go: ["trouble"] }),
    explained("memoryStats", { privateMessage: "memory", go: ["trouble"] }),
    back("host"),
  ]);
}
