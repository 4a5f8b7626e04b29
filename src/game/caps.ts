/** How long each list in a table's state may grow. The rules apply these when they decide, so any old log folds whole. */
export const CAPS = {
  queue: 200,
  /** Of the queue. It is less, so that strangers cannot take every place. */
  pending: 50,
  banned: 200,
  cohosts: 200,
  /** The oldest is forgotten: a refusal would let a troll use them all up and keep the next picture. */
  takedowns: 500,
  /** Those who played or were let in longest ago are forgotten, and are newcomers again. */
  regulars: 500,
} as const;
