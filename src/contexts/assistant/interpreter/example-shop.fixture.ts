import { INTENTS } from './intents/index.js';
import type { Setting } from './setting.js';

export const SHOP: Setting = {
  now: new Date('2027-03-09T10:00:00-08:00'),
  timeZone: 'America/Los_Angeles',
  country: 'US',
  tools: INTENTS.map((intent) => intent.tool),
  serviceCategories: ['battery', 'mechanical'],
  names: {
    categories: ['alternator', 'battery', 'brake pads', 'starter', 'water pump', 'oil filter'],
    jobs: [
      { number: '1842', vehicle: 'silver 2019 Ford F-150 truck', customer: 'Jordan Reyes' },
      { number: '1843', vehicle: 'blue 2017 Toyota Camry', customer: 'Priya Nair' },
      { number: '1846', vehicle: 'white 2020 Ford Transit van', customer: 'Harbor Florist' },
    ],
  },
};
