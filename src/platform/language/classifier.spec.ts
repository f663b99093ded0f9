import { classify, learn } from './classifier.js';

const lesson = (label, texts, vector) => texts.map((text) => ({ label, text, vector }));
const TEA = ['pour the tea', 'more tea please', 'pour me a cup', 'a cup of tea'];
const DOOR = ['shut the door', 'close the door please', 'shut it now', 'close it now'];

it('learns from words alone, and knows when no example is near', async () => {
  const learned = await learn([...lesson('tea', TEA), ...lesson('door', DOOR)]);
  expect(classify(learned, 'pour a cup of tea')[0].label).toBe('tea');
  expect(classify(learned, 'closing that door')[0].label).toBe('door');
  expect(classify(learned, 'zebras graze').map(({ nearness }) => nearness)).toEqual([0, 0]);
});

it('follows the embedding where the words are strange', async () => {
  const [east, north] = [Float32Array.of(1, 0), Float32Array.of(0, 1)];
  const learned = await learn([...lesson('tea', TEA, east), ...lesson('door', DOOR, north)]);
  expect(classify(learned, 'zebras graze', north)[0]).toMatchObject({ label: 'door', nearness: 1 });
  expect(classify(learned, 'zebras graze', east)[0]).toMatchObject({ label: 'tea', nearness: 1 });
});
