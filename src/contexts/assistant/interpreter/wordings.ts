import { readShipped } from '../../../platform/config/shipped.js';
import { hear } from './heard.js';
import { withoutLeadIn } from './hearing/mood.js';
import { withoutSlang } from './hearing/slang.js';
import { nameOf, type Intent } from './intents/intent.js';
import type { Setting } from './setting.js';

interface Wordings {
  intents: Record<string, string[]>;
  talk: string[];
}

const EXAMPLE_SHOP: Setting = {
  now: new Date(0),
  timeZone: 'UTC',
  country: 'US',
  tools: [],
  names: { categories: [], jobs: [{ number: '1', vehicle: '', customer: 'Jordan Priya Nair' }] },
};

let shipped: Wordings | undefined;
const shapes = new Map<Intent, string[]>();

function wordings(): Wordings {
  return (shipped ??= readShipped('wordings.json') as Wordings);
}

/** A wording already has placeholders for its details, because finding those is the slow part of hearing. */
function shapeOf(wording: string): string {
  return withoutLeadIn(withoutSlang(wording));
}

/** Every way of asking for an intent that is known: its examples, and its wordings. */
export function shapesOf(intent: Intent): string[] {
  const known = shapes.get(intent) ?? [
    ...intent.examples.map((example) => hear(example, EXAMPLE_SHOP).shape),
    ...(wordings().intents[nameOf(intent)] ?? []).map(shapeOf),
  ];
  shapes.set(intent, known);
  return known;
}

export function shapesOfTalk(): string[] {
  return wordings().talk.map(shapeOf);
}
