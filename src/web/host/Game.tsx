import type { JSX } from "preact";
import { MIN_PLAYERS } from "../../game/house-rules.ts";
import { unreadyOthers } from "../../game/seats.ts";
import { listText } from "../../messages/messages.ts";
import { randomToken } from "../random.ts";
import { HouseRules } from "../table/controls/HouseRules.tsx";
import { shortLabels } from "../table/display/Name.tsx";
import type { Desk } from "./desk.ts";
import { ManagePicks } from "./ManagePicks.tsx";
import { Power } from "./Power.tsx";

export function Game({ desk }: { desk: Desk }): JSX.Element {
  const { view, send } = desk;
  const { oddsHidden } = view;
  const lobby = view.phase === "lobby";
  const obstacle = obstacleToStart(desk);
  return (
    <>
      <Power hint={obstacle ?? "Everyone is ready."}>
        <button
          type="button"
          class="primary"
          disabled={!!obstacle}
          onClick={() => send({ type: "start", game: view.game, nonce: randomToken() }, "The game has begun.")}
        >
          Start the game
        </button>
      </Power>
      <Power
        hint={
          oddsHidden
            ? "The odds are hidden from everyone, hosts included."
            : "Everyone sees each player's chance to win, and the risk before a roll."
        }
      >
        <button
          type="button"
          onClick={() =>
            send({ type: "hide_odds", hidden: !oddsHidden }, `The odds are ${oddsHidden ? "shown" : "hidden"}.`)
          }
        >
          {oddsHidden ? "Show odds" : "Hide odds"}
        </button>
      </Power>
      <h3>Manage Picks</h3>
      {/* Numbers chosen for one round must not be carried into the next. */}
      <ManagePicks key={`${view.game} ${view.round}`} desk={desk} />
      <HouseRules
        rules={view.rules}
        onChange={lobby ? (rules) => send({ type: "set_rules", rules }, "The house rules are changed.") : undefined}
      />
      <p class="host-hint">
        {lobby ? "After a change, everyone must say again that they are ready." : "House rules change between games."}
      </p>
    </>
  );
}

function obstacleToStart({ view, youId }: Desk): string | undefined {
  if (view.phase === "finished") return "The table is being cleared for the next game.";
  if (view.phase !== "lobby") return `Game ${view.game} is under way, in round ${view.round}.`;
  if (view.players.length < MIN_PLAYERS) return "A game needs two players. Invite someone or add a bot.";
  const labels = shortLabels(view.players);
  const unready = unreadyOthers(view.players, youId).map(({ id, name }) => labels.get(id) ?? name);
  if (unready.length === 0) return undefined;
  return `Waiting for ${listText(unready)} to be ready.${view.locked ? " Unlock the game to let them." : ""}`;
}
