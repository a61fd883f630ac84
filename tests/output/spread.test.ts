import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spread } from '../../src/generator/tasks/spread.ts';

/** Stands in for a thread that takes `turns` of the event loop for each batch. */
function slowThread(turns) {
  let backlog = 0;
  return {
    backlog: () => backlog,
    async work(make) {
      backlog++;
      for (let turn = 0; turn < turns; turn++) await setImmediate();
      backlog--;
      return make();
    },
  };
}

const scenario = fc.record({
  speeds: fc.array(fc.nat(5), { maxLength: 7 }),
  /** For each item: the index of its home thread, -1 for the main one, or nothing. */
  homes: fc.array(fc.option(fc.integer({ min: -1, max: 6 }), { nil: undefined, freq: 2 }), { size: 'large' }),
  batchSize: fc.integer({ min: 1, max: 5 }),
});

test('each item is done once, at its home if it has one, and results keep their order', async () => {
  const holds = fc.asyncProperty(scenario, async ({ speeds, homes, batchSize }) => {
    const threads = speeds.map(slowThread);
    const homeOf = (item) => (homes[item] === -1 ? 'main' : threads[homes[item]]);
    const places = homes.map(() => []);
    const note = (batch, place) => batch.map((item) => places[item].push(place) && `done ${item}`);
    const items = [...homes.keys()];
    const results = await spread(items, {
      threads,
      batchSize,
      homeOf,
      here: (batch) => note(batch, 'main'),
      there: (batch, thread) => thread.work(() => note(batch, thread)),
    });
    expect(results).toEqual(items.map((item) => `done ${item}`));
    for (const item of items) {
      expect(places[item]).toHaveLength(1);
      if (homeOf(item)) expect(places[item][0]).toBe(homeOf(item));
    }
  });
  await fc.assert(holds, { seed: 1, numRuns: 100 });
});

test.each([1, 5])('a failure is thrown only when all %i threads have finished', async (count) => {
  const threads = Array.from({ length: count }, (_, index) => slowThread(3 + index));
  const finish = (batch) => {
    if (batch.includes(99)) throw new Error('No room');
    return batch;
  };
  const work = { threads, batchSize: 2, here: finish, there: (batch, thread) => thread.work(() => finish(batch)) };
  await expect(spread([...Array(100).keys()], work)).rejects.toThrow('No room');
  expect(threads.map((thread) => thread.backlog())).toEqual(threads.map(() => 0));
});
