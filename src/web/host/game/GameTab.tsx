import type { JSX } from "preact";
import type { Command } from "../../../game/commands.ts";
import { unreadyOthers } from "../../../game/seats.ts";
import { gameMessages as text } from "../../../messages/en/host-menu.ts";
import { may, whyNot } from "../../../protocol/permissions.ts";
import { explain } from "../../../protocol/text/rule-refusals.ts";
import type { TableView } from "../../../protocol/view.ts";
import { randomToken } from "../../random.ts";
import { HouseRules } from "../../table/controls/HouseRules.tsx";
import { shortLabels } from "../../table/display/Name.tsx";
import { type TabProps, WithHint } from "../tab.tsx";
import { ManagePicks } from "./ManagePicks.tsx";

export function GameTab(props: TabProps): JSX.Element {
  const { view, youId, send } = props;
  const { oddsHidden } = view;
  const start: Command = { type: "start", game: view.game };
  const maySetRules = may(view, youId, { type: "set_rules", rules: {} });
  return (
    <>
      <WithHint hint={startHint(view, youId)}>
        <button
          type="button"
          class="primary"
          disabled={!may(view, youId, start)}
          onClick={() => send({ ...start, nonce: randomToken() }, text.started())}
        >
          {text.start()}
        </button>
      </WithHint>
      <WithHint hint={oddsHidden ? text.showOddsHint() : text.hideOddsHint({ mode: view.rules.mode })}>
        <button
          type="button"
          onClick={() =>
            send({ type: "hide_odds", hidden: !oddsHidden }, oddsHidden ? text.oddsShown() : text.oddsHidden())
          }
        >
          {oddsHidden ? text.showOdds() : text.hideOdds()}
        </button>
      </WithHint>
      <h3>{text.managePicks()}</h3>
      {/* Numbers chosen for one round must not be carried into the next. */}
      <ManagePicks key={`${view.game} ${view.round}`} {...props} />
      <HouseRules
        rules={view.rules}
        onChange={maySetRules ? (rules) => send({ type: "set_rules", rules }, text.rulesChanged()) : undefined}
      />
      <p class="host-hint">{maySetRules ? text.rulesHint() : text.rulesFixed()}</p>
    </>
  );
}

function startHint(view: TableView, youId: string | null): string {
  const refusal = whyNot(view, youId, { type: "start" });
  if (!refusal) return text.allReady();
  switch (refusal.reason) {
    case "already_started":
      return view.phase === "finished" ? text.clearing() : text.underWay({ game: view.game, round: view.round });
    case "too_few_players":
      return text.tooFewPlayers();
    case "not_ready": {
      // The refusal has plain names, which would not tell namesakes apart.
      const labels = shortLabels(view.players);
      const names = unreadyOthers(view.players, youId).map(({ id, name }) => labels.get(id) ?? name);
      return view.locked ? text.notReadyLocked({ names }) : text.notReady({ names });
    }
    default:
      return explain(refusal).message;
  }
}
