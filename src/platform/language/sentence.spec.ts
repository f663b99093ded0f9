import { Grammar } from './grammar.js';
import { Sentence } from './sentence.js';
import { wordsIn } from './words.js';

const grammar = new Grammar({ skip: 'the | please', drink: ['tea', 'hot chocolate'] });
const sentence = (text, slots = []) => new Sentence(grammar, wordsIn(text), slots);

it.each([
  ['pour <drink>', 'Pour the hot chocolate, please.', true],
  ['pour <drink>', 'pour the tea slowly', false],
  ['(pour|make) [more] tea', 'make more tea', true],
  ['pour+ tea', 'pouring tea', true],
  ['pour tea', 'pouring tea', false],
  ['very* hot', 'very very hot', true],
  ['pour ... tea', 'pour me some tea', true],
  ['pour !tea {*what}', 'pour milk', true],
  ['pour !tea {*what}', 'pour tea', false],
  ['do not pour', "Don't pour", true],
  ['pour {*what}', 'pour the', false],
])('"%s" accounting for "%s" is %s', (template, text, matches) => {
  expect(sentence(text).whole(template) !== undefined).toBe(matches);
});

it('finds a template inside a sentence, and at its ends only when asked', () => {
  const words = sentence('now pour tea quickly');
  expect(words.find('pour <drink>')).toMatchObject({ from: 1, to: 3 });
  expect([words.has('^ pour'), words.has('tea $'), words.has('quickly $')]).toEqual([
    false,
    false,
    true,
  ]);
});

it('captures slots and free text, and leaves as little as it can to the text', () => {
  const guest = { name: 'guest', from: 1, to: 2 };
  const words = sentence('tell Ann that tea is ready', [guest]);
  const { captures } = words.whole('tell {guest} [that] {*news}');
  expect(captures[0]).toBe(guest);
  expect(words.textOf(captures[1])).toBe('tea is ready');
});

it('keeps the place in the text of each word', () => {
  const text = "Café's $1,250.50 isn't paid";
  expect(wordsIn(text).map((word) => `${word.text}=${text.slice(word.start, word.end)}`)).toEqual([
    "cafe=Café's",
    "'s=Café's",
    '1250.50=$1,250.50',
    'dollars=$1,250.50',
    "is=isn't",
    "not=isn't",
    'paid=paid',
  ]);
});

it.each([
  ['pour (tea', /brackets/],
  ['pour tea]', /brackets/],
  ['pour <soup>', /No rule is called <soup>/],
])('refuses the template "%s"', (template, message) => {
  expect(() => grammar.wordsOf(template)).toThrow(message);
});
