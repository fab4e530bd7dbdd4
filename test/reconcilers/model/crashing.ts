import { World } from '../world/index.js';

/**
 * Worlds whose controller dies at its first write, at its second, and so on, until one is played to
 * its end with no crash.
 */
export function* crashingWorlds(when: string): Generator<World> {
  for (let write = 0; ; write++) {
    let writes = 0;
    const world = new World({
      meddle({ isWrite }, moment, process) {
        if (!isWrite || moment !== when || writes++ < write) return;
        process.kill();
        world.clock.after(write % 2 === 0 ? 100 : 12_000, () => world.start());
      },
    });
    yield world;
    if (world.processes.length === 1) return;
  }
}
