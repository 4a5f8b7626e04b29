// How much a way of choosing targets is worth in Vendetta.
import { STRATEGIES, winShare } from "../../test/support/strategies.ts";

const GAMES = Number(process.env.BENCH_GAMES ?? 20_000);

const MATCHES = [
  ["calculating", "random"],
  ["random", "calculating"],
  ["atPeril", "random"],
  ["atMostLives", "random"],
] as const;

export async function strategies(): Promise<void> {
  for (const [own, others] of MATCHES) {
    const share = winShare(STRATEGIES[own], STRATEGIES[others], GAMES);
    const error = Math.sqrt((share * (1 - share)) / GAMES);
    console.log(
      `${own} against five ${others}: ${(100 * share).toFixed(1)}% ± ${(100 * error).toFixed(1)} of ${GAMES}`,
    );
  }
}
