import { stemmer } from 'stemmer';
import { anyOf } from '../hearing/rewrite.js';
import type { ShopNames } from '../setting.js';
import { wordsOf } from './job.js';

export interface PartPhrase {
  phrase: string;
  /** The trade's name for it: "brake pads" for "pads". */
  name: string;
  /** The shop's category, or the name when the catalog has none like it. */
  category: string;
}

const TRADE_NAMES: Record<string, string> = {
  pad: 'brake pads',
  rotor: 'brake rotor',
  disc: 'brake rotor',
  caliper: 'brake caliper',
  brake: 'brakes',
  plug: 'spark plug',
  coil: 'ignition coil',
  'coil pack': 'ignition coil',
  belt: 'serpentine belt',
  'serp belt': 'serpentine belt',
  'drive belt': 'serpentine belt',
  serpentine: 'serpentine belt',
  cat: 'catalytic converter',
  rad: 'radiator',
  tranny: 'transmission',
  trans: 'transmission',
  wiper: 'wiper blade',
  'o2 sensor': 'oxygen sensor',
  'starter motor': 'starter',
  batterie: 'battery',
};

const MODIFIER =
  anyOf(`brake, water, fuel, oil, air, cabin, engine, power steering, steering, timing, serpentine, serp, drive,
  head, valve cover, intake, exhaust, wheel, hub, ball, cv, u, tie, control, sway bar, spark, ignition, glow, o2, oxygen, abs, maf,
  mass air ?flow, map, cam, camshaft, crank, crankshaft, speed, knock, temp, pressure, coolant, radiator, heater, blower, cooling, ac, a/c,
  master, slave, catalytic, purge, egr, pcv, evap, vacuum, throttle, battery, ground, wiring, starter, alternator, window, door, wiper, motor,
  transmission, trans, voltage, idler, belt, main, pan, coil, drain, gas, axle, strut, leaf, upper, lower, inner, outer, synthetic, washer`);
const COMPONENT =
  anyOf(`alternator, starter, batter(?:y|ie), brake, pad, rotor, disc, caliper, drum, shoe, belt, serpentine, tensioner, pulley,
  chain, pump, thermostat, radiator, rad, hose, filter, plug, coil, pack(?<=coil pack), injector, sensor, gasket, seal, bearing, joint, axle, boot,
  rod(?: end)?, arm, bushing, link, strut, shock, spring, mount, rack(?<=steering rack), tire, muffler, converter, cat, manifold, compressor, condenser,
  evaporator, core(?<=heater core), motor, fan, clutch, flywheel, transmission, tranny, trans, differential, driveshaft, cylinder, valve, solenoid,
  relay, fuse, harness, wiring, wire, cable, terminal, connector, strap, ground, (?<=\\w )(?<!\\b(?:so|and|just|lets|please) )switch(?! (?:to|over|back|it|me|that|the|him|her|my)), regulator, module, actuator, bulb, head ?light, headlamp, tail ?light,
  wiper, blade, windshield, horn, mirror, latch, seat ?belt, turbo, coolant, antifreeze, fluid, oil, cap(?! it| at| that), body(?<=throttle body), line(?<=(?:brake|fuel|vacuum|steering|coolant|cooler|transmission|ac) line), diode, exhaust,
  engine(?! light| size| does| is in| in), suspension, element, igniter`);
const PART = new RegExp(`\\b(?:${MODIFIER} )*${COMPONENT}(?:e?s)?\\b(?! light| change)`, 'g');

function stemsOf(name: string): string[] {
  return wordsOf(name.replaceAll('_', ' ')).map(stemmer);
}

function categoryOf(names: string[], categories: string[]): string | undefined {
  const same = (name: string): string | undefined =>
    categories.find((category) => stemsOf(category).join() === stemsOf(name).join());
  const narrower = (name: string): string | undefined =>
    categories.find((category) => stemsOf(name).every((stem) => stemsOf(category).includes(stem)));
  return [...names.map(same), ...names.map(narrower)].find(Boolean);
}

export function partsIn(text: string, { categories }: ShopNames): PartPhrase[] {
  const trade = text.match(PART) ?? [];
  const shopsOwn = categories
    .map((category) => wordsOf(category).join(' '))
    .flatMap((name) => new RegExp(`\\b${name.replace(/s$/, '')}s?\\b`).exec(text)?.[0] ?? [])
    .filter((phrase) => !phrase.match(PART));

  return [...shopsOwn, ...trade].map((phrase) => {
    const singular = phrase.replace(/(?<!s|tran)s$/, '');
    const name = TRADE_NAMES[singular] ?? singular;
    return { phrase, name, category: categoryOf([name, singular], categories) ?? name };
  });
}
