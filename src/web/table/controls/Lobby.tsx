import type { JSX } from "preact";
import { hasRoleFor } from "../../../protocol/permissions.ts";
import type { TableView } from "../../../protocol/view.ts";
import { useFetch } from "../../hooks/use-fetch.ts";
import { Invite } from "../display/Invite.tsx";
import { RulesPictures } from "../teaching/RulesPictures.tsx";
import { HouseRules } from "./HouseRules.tsx";
import type { PlayerControls } from "./player-controls.ts";

const MOST_PLAYERS_IN_TURN = 5;

interface Props {
  view: TableView;
  youId: string | null;
  controls: PlayerControls;
}

/** What the lobby shows in place of the numbers, with what matters most to this person first. */
export function Lobby({ view, youId, controls }: Props): JSX.Element {
  const host = hasRoleFor(view, youId, { type: "set_rules", rules: {} });
  const players = view.players.length;
  const { mode } = view.rules;
  const slow = host && players > MOST_PLAYERS_IN_TURN && view.rules.picking === "turns";
  const offer = useFetch(slow ? () => import("../teaching/QuickOffer.tsx") : null, []).data;
  return (
    <div class="table-lobby">
      {slow && offer && <offer.QuickOffer mode={mode} players={players} controls={controls} />}
      {host ? <Invite code={view.code} /> : <RulesPictures mode={mode} />}
      <HouseRules
        rules={view.rules}
        pending={controls.pending("set_rules")?.rules}
        onChange={host ? (rules) => controls.send({ type: "set_rules", rules }) : undefined}
      />
      {!host && <Invite code={view.code} />}
      {/* A host is taken to know Classic, but may have chosen another mode to see what it is. */}
      {host && mode !== "classic" && <RulesPictures mode={mode} />}
    </div>
  );
}
