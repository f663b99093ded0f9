import { readAllShipped, readShipped } from '../config/shipped.js';
import { screenForHazards } from './screen.js';

const { examples } = readShipped('hazard-examples.json');

it.each([
  ['I smell gas', 'gas'],
  ['It smells like rotten eggs', 'gas'],
  ["It won't stop smoking", 'smoke'],
  ['No smoke, but I saw sparks', 'sparks'],
  ["I'm not sure if that is a burning smell", 'burning'],
  ['I got a jolt off the door', 'shock'],
  ['The shocks keep coming off the handle', 'shock'],
  ['The extension cord is lying in a puddle', 'shock'],
  ['My battery is overheting', 'battery'],
  ['The pedal goes to the floor', 'brakes'],
  ["The battery's too hot to touch", 'battery'],
])('stops for "%s"', (words, hazard) => {
  expect(screenForHazards(words)?.hazard).toBe(hazard);
});

it.each([
  'No smell of gas',
  'No smoke, sparks or burning smell',
  'It needs new spark plugs',
  'The bill came as a shock',
  'The gas water heater only gives cold water',
  'The brakes squeal',
  'Can you check the shocks',
  'dishwasher',
  'Airport Road',
  'battery',
])('goes on after "%s"', (words) => {
  expect(screenForHazards(words)).toBeUndefined();
});

it('misses none of the hazards that it learned from', () => {
  expect(
    examples.filter(([label, words]) => label !== 'harmless' && !screenForHazards(words)),
  ).toEqual([]);
});

it("stops for none of a procedure's own symptoms", () => {
  expect(
    readAllShipped('procedures')
      .flatMap(({ symptoms }) => symptoms)
      .filter((words) => screenForHazards(words)),
  ).toEqual([]);
});
