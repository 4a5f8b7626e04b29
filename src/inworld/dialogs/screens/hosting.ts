import { HOUSE_RULES, type HouseRule, type HouseRules, PRESETS, RULE_NAMES } from "../../../game/house-rules.ts";
import { presetNames } from "../../../messages/en/house-rules.ts";
import { buttons, hostDialogs, playDialogs, resetDialogs } from "../../../messages/en/inworld-dialogs.ts";
import { may } from "../../../protocol/permissions.ts";
import { rulesText, ruleText } from "../../../protocol/text/house-rules.ts";
import { personButtons } from "./people.ts";
import { type Button, back, type Screen, type Viewer } from "./screen.ts";

const RESETS = ["game", "leaderboard", "all"] as const;
const REFRESHES = ["clean_floaters", "force_floaters", "positions"] as const;

export function hostScreen({ view }: Viewer): Screen {
  return {
    text: hostDialogs.menu({ code: view.code }),
    buttons: [
      { label: buttons.players(), go: ["players"] },
      { label: buttons.game(), go: ["game"] },
      { label: buttons.reset(), go: ["reset"] },
      { label: buttons.security(), go: ["security"] },
      { label: buttons.troubleshooting(), go: ["trouble"] },
      { label: buttons.openInBrowser(), privateMessage: "menu_link" },
      back("home"),
    ],
  };
}

export function playersScreen(viewer: Viewer): Screen {
  return {
    text: hostDialogs.players({ count: viewer.view.players.filter(({ gone }) => !gone).length }),
    buttons: [
      { label: buttons.addBot(), command: { type: "add_bot" }, go: ["players"] },
      ...personButtons(viewer),
      back("host"),
    ],
  };
}

export function gameScreen({ view: { game, oddsHidden } }: Viewer): Screen {
  return {
    text: hostDialogs.game({ game }),
    buttons: [
      { label: buttons.start(), command: { type: "start", game } },
      { label: buttons.managePicks(), go: ["people", "picks"] },
      { label: buttons.houseRules(), go: ["rules"] },
      {
        label: oddsHidden ? buttons.showOdds() : buttons.hideOdds(),
        command: { type: "hide_odds", hidden: !oddsHidden },
      },
      back("host"),
    ],
  };
}

export function rulesScreen({ view }: Viewer, chosen = ""): Screen {
  const text = playDialogs.houseRules({ rules: rulesText(view.rules) });
  const set = (label: string, rules: Partial<HouseRules>): Button => ({
    label,
    command: { type: "set_rules", rules },
    go: ["rules"],
  });

  const name = RULE_NAMES.find((name) => name === chosen);
  if (name) {
    const rule: HouseRule = HOUSE_RULES[name];
    const choices = (rule.dialogChoices ?? rule.choices).map((value) =>
      set(ruleText(name, "dialogChoice", { ...view.rules, [name]: value }), { [name]: value }),
    );
    return { text, buttons: [...choices, back("rules")] };
  }
  const presets = PRESETS.map(({ name, rules }) => set(presetNames[name](), rules));
  const rules = RULE_NAMES.map(
    (name): Button => ({ label: ruleText(name, "dialogLabel", view.rules), go: ["rules", name] }),
  );
  return { text, buttons: [...presets, ...rules, back("game")] };
}

export function resetScreen({ view, playerId }: Viewer, chosen = ""): Screen {
  const allowed = RESETS.filter((what) => may(view, playerId, { type: "reset", what }));
  const what = allowed.find((what) => what === chosen);
  if (!what) {
    const choices = allowed.map((what): Button => ({ label: resetDialogs[what].button(), go: ["reset", what] }));
    return { text: hostDialogs.reset(), buttons: [...choices, back("host")] };
  }
  const yes: Button = { label: buttons.confirmReset(), command: { type: "reset", what, game: view.game } };
  return { text: resetDialogs[what].question(), buttons: [yes, back("reset")] };
}

export function securityScreen({ view: { locked } }: Viewer): Screen {
  return {
    text: locked ? hostDialogs.locked() : hostDialogs.unlocked(),
    buttons: [
      { label: locked ? buttons.unlock() : buttons.lock(), command: { type: "lock", locked: !locked } },
      back("host"),
    ],
  };
}

export function troubleshootingScreen(): Screen {
  return {
    text: hostDialogs.troubleshooting(),
    buttons: [
      ...REFRESHES.map((what): Button => ({ label: buttons[what](), command: { type: "refresh", what } })),
      { label: buttons.testDialog(), go: ["test"] },
      { label: buttons.debugState(), privateMessage: "debug" },
      { label: buttons.memoryStats(), privateMessage: "memory" },
      back("host"),
    ],
  };
}
