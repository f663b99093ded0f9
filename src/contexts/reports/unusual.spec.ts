import { compareWithHistory } from './unusual.js';

it.each([
  [5, [1, 1, 2, 0, 1, 1, 1, 1], true],
  [3, [1, 1, 2, 0, 1, 1, 1, 1], false],
  [12, [9, 11, 10, 12, 8, 10], false],
  [2, [0, 0, 0, 0], false],
  [9, [0, 0, 0], false],
])('%s calls after %j: unusual is %s', (count, history, unusual) => {
  expect(compareWithHistory(count, history).unusual).toBe(unusual);
});
