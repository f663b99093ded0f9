import { Settings } from '../config/settings.js';
import { isKnownHost } from './known-hosts.js';

test.each([
  ['shop.example', true],
  ['10.0.0.5:4100', true],
  ['10.0.0.6:4100', false],
])('behind a proxy on another machine, %s is known: %s', (host, isKnown) => {
  const settings = new Settings('real', { HOST: '10.0.0.5', PUBLIC_URL: 'https://shop.example' });
  expect(isKnownHost({ headers: { host } }, settings)).toBe(isKnown);
});
