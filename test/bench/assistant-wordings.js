const LONGEST = 2_000;

/** What an advisor says about one job. The sentence templates foresee the first half, and not the second. */
export function conversationAbout({ number, name, category }) {
  return [
    `pull up work order ${number}`,
    `what's the total for ${name}`,
    'note that the keys are in the drop box',
    'add an hour and a half of labor for diagnosis',
    'undo',
    `do we have a ${category} in stock`,
    'is bay one open thursday afternoon no wait friday',
    `remind me where things stand with ${name}, she's on the phone`,
    'any idea whether they ever got back to us about that quote',
    'so roughly what kind of money are we looking at on this one',
    'the game went to overtime last night and I missed the whole thing',
    "what's the torque spec for those lug nuts",
  ];
}

const filledWith = (words, start = '') => (start + words.repeat(LONGEST)).slice(0, LONGEST);

/** Turns of the greatest length, each of which gives some part of the interpreter the most to do. */
export const HOSTILE = {
  'one word': filledWith('a'),
  'one long number': filledWith('7'),
  letters: filledWith('a b c '),
  digits: filledWith('1 2 3 '),
  'number words': filledWith('twenty one hundred and '),
  money: filledWith('$1,200.50 '),
  times: filledWith('next tuesday at 3 pm tomorrow morning '),
  dates: filledWith('march 3 12/4 '),
  names: filledWith("Ana Ben's Ford Camry "),
  'unknown words': Array.from({ length: 400 }, (_, at) => `q${(at * 7919).toString(36)}x`)
    .join(' ')
    .slice(0, LONGEST),
  parts: filledWith('front brake pads alternator ', 'find '),
  'joined requests': filledWith('open the ford and then '),
  'joined lines': filledWith('an hour of labor and a belt for 20 dollars and ', 'add '),
  corrections: filledWith('no wait I mean ', 'book it friday '),
  fillers: filledWith('um uh so like please '),
  'a long note': filledWith('the customer says that it is not ', 'note that '),
  sentences: filledWith('It is. '),
  punctuation: filledWith(`.,?!-'"`),
  'near hazards': filledWith('no smoke but the gas brake smell is not '),
  'hazard sentences': filledWith('My oven is hot. No gas. '),
  'other scripts': filledWith('é ß 漢 🚗 '),
};
