import fc from 'fast-check';
import { urgencyOf, waitingOn } from './urgency.js';

it('ranks one day late and blocking three above two days late and blocking none', () => {
  const score = (daysLate, blocks) => urgencyOf({ daysLate, blocks, priority: 'normal' }).urgency;
  expect([score(1, 3), score(2, 0)]).toEqual([66, 47]);
});

it('stays within 0 to 100, and never falls as a task gets later or blocks more', () => {
  const pressures = fc.record({
    daysLate: fc.integer({ min: -400, max: 400 }),
    blocks: fc.nat(50),
    priority: fc.constantFrom('low', 'normal', 'high', 'critical'),
  });
  fc.assert(
    fc.property(pressures, (given) => {
      const { urgency } = urgencyOf(given);
      expect(urgency).toBeGreaterThanOrEqual(0);
      expect(urgency).toBeLessThanOrEqual(100);
      expect(urgencyOf({ ...given, daysLate: given.daysLate + 1 }).urgency).toBeGreaterThanOrEqual(
        urgency,
      );
      expect(urgencyOf({ ...given, blocks: given.blocks + 1 }).urgency).toBeGreaterThanOrEqual(
        urgency,
      );
    }),
    { seed: 8 },
  );
});

it('counts what waits on a task through others', () => {
  expect([
    ...waitingOn('a', [
      { id: 'c', dependsOn: ['b'] },
      { id: 'b', dependsOn: ['a'] },
      { id: 'd', dependsOn: [] },
    ]),
  ]).toEqual(['b', 'c']);
});
