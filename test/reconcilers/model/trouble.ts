// What the seeded stories share: dice, and controllers with stale caches and a failing API server.
import { ApiError } from '../../../src/controller/api-error.js';
import { hashToUnit } from '../../../src/policy/wait.js';
import type { World } from '../world/index.js';
import type { Connection } from '../world/process.js';

export const seeds = (usually: number) =>
  Array.from({ length: Number(process.env.MODEL_SEEDS ?? usually) }, (_, seed) => seed);

export function dice(seed: number) {
  let throws = 0;
  const unit = () => hashToUnit(`${seed}/${throws++}`);
  return {
    chance: (probability: number) => unit() < probability,
    below: (limit: number) => Math.floor(unit() * limit),
    pick: <T>(choices: T[]) => choices[Math.floor(unit() * choices.length)],
  };
}

/** While `isTroubled`, its watches lag, its calls fail, and its process dies and is replaced. */
function troubledConnection(
  throws: ReturnType<typeof dice>,
  isTroubled: () => boolean,
  start: (connection: Connection) => void,
): Connection {
  const { chance, below, pick } = throws;
  const staleness = new Map<string, number>();
  return {
    latency: () => 1 + below(chance(0.05) ? 3000 : 50),
    lag(kind) {
      if (!staleness.has(kind)) staleness.set(kind, pick([10, 1000, 20_000, 90_000]));
      return isTroubled() ? below(staleness.get(kind)) : 1;
    },
    meddle({ isWrite, verb }, _, process) {
      if (!isTroubled()) return;
      if (isWrite && chance(0.04)) {
        process.kill();
        process.clock.after(below(8000), () =>
          start(troubledConnection(throws, isTroubled, start)),
        );
      } else if (verb !== 'log' && chance(0.03)) throw new ApiError({ code: pick([429, 500]) });
    },
  };
}

/** A world whose controllers are all troubled, for as long as `trouble.lasts` is left true. */
export function troubledWorld<Kind extends World>(
  Kind: new (connection: Connection) => Kind,
  throws: ReturnType<typeof dice>,
  controllers = 1,
) {
  const trouble = { lasts: true };
  const connection = () =>
    troubledConnection(
      throws,
      () => trouble.lasts,
      (next) => world.start(next),
    );
  const world: Kind = new Kind(connection());
  while (world.processes.length < controllers) world.start(connection());
  return { world, trouble };
}
