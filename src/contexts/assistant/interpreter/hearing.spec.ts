import { SHOP } from './example-shop.fixture.js';
import { hear } from './heard.js';
import { normalise, withoutNoise } from './hearing/normalise.js';
import { windowOf } from './slots/when.js';

describe('normalising', () => {
  it.each([
    ['pull up r o eighteen forty two', 'pull up ro 1842'],
    ['open arrow 18:42', 'open ro 1842'],
    ['ticket one eight four two', 'ticket 1842'],
    ['open eighteen forty too', 'open 1842'],
    ['two hundred and fifty bucks', '250 bucks'],
    ['$1,250.50', '1250.50 dollars'],
    ['eighty five thousand two hundred miles', '85200 miles'],
    ['call it one point eight', 'call it 1.8'],
    ['four one five five five five oh one three four', '4155550134'],
    ['the second one', 'the second one'],
    ['bay too nine to eleven', 'bay 2 9 to 11'],
    ['a p zero three oh one and a p oh one seventy one', 'a p0301 and a p0171'],
    ['stored code you zero one hundred', 'stored code u0100'],
    ['po420', 'p0420'],
    ['can you see 1842', 'can you see 1842'],
    ['the silver f one fifty', 'the silver f150'],
    ["front breaks aren't good", 'front brakes are not good'],
  ])('hears "%s" as "%s"', (spoken, expected) => {
    expect(normalise(spoken)).toBe(expected);
  });

  it('drops the wake word and hesitations', () => {
    expect(withoutNoise('Hey Bayline, um, open uh 1842 [cough]')).toBe('open 1842');
  });
});

describe('corrections', () => {
  it.each([
    ["ball joint's shot driver side no wait passenger", 'ball joint is shot passenger side'],
    ['bay 2 tuesday at eight no make it nine', 'bay 2 tuesday at 9'],
    ['open 1842 no 1843', 'open 1843'],
    ['open eighteen forty three i mean forty six', 'open 1846'],
    ['add two hours for the belt no one point six', 'add 1.6 for the belt'],
    ['bay 4 tomorrow make that thursday ten to twelve', 'bay 4 thursday 10 to 12'],
    ['open the camry, sorry, the transit', 'open the transit'],
    ['the starter failed I mean the alternator', 'the alternator failed'],
    ['order it, actually what is the total', 'what is the total'],
    ['the alternator is dead no output', 'the alternator is dead no output'],
  ])('takes "%s" as "%s"', (spoken, expected) => {
    expect(hear(spoken, SHOP).text).toBe(expected);
  });
});

describe('slots', () => {
  it.each([
    ['add three tenths', { hours: 0.3 }],
    ['an hour and a half', { hours: 1.5 }],
    ['under two fifty', { cents: 25000 }],
    ['twelve dollars and fifty cents', { cents: 1250 }],
    ['on the camery', { job: { reference: 'camry', number: '1843' } }],
    ["jordan's truck", { job: { reference: 'jordan truck', number: '1842' } }],
    ['the ford', { job: { reference: 'ford' } }],
    ["on garcia's car", { job: { reference: 'garcia' } }],
    ['b s seventy eight forty two', { sku: 'BS-7842' }],
    ['front pads', { parts: [{ category: 'brake pads' }] }],
    ['(415) 555-0134', { phone: '+14155550134' }],
    ['dana at example dot com', { email: 'dana@example.com' }],
  ])('reads "%s"', (spoken, slots) => {
    expect(hear(spoken, SHOP).slots).toMatchObject(slots);
  });
});

describe("times, in the shop's zone", () => {
  const startOf = (spoken, setting) => windowOf(hear(spoken, setting).slots.when, setting, 2).start;

  it.each([
    ['tomorrow morning', '2027-03-10T09:00:00-08:00'],
    ['thursday after lunch', '2027-03-11T13:00:00-08:00'],
    ['friday at nine thirty', '2027-03-12T09:30:00-08:00'],
    ['tomorrow at 10:30', '2027-03-10T10:30:00-08:00'],
    ['friday at quarter to three', '2027-03-12T14:45:00-08:00'],
    ['tomorrow at two', '2027-03-10T14:00:00-08:00'],
    ['tomorrow 10 a.m.', '2027-03-10T10:00:00-08:00'],
    ['day after tomorrow from one to three', '2027-03-11T13:00:00-08:00'],
    ['march fifteenth at eight', '2027-03-15T08:00:00-07:00'],
    ['next tuesday at noon', '2027-03-16T12:00:00-07:00'],
    ['the 2nd at 11', '2027-04-02T11:00:00-07:00'],
  ])('starts "%s" at %s', (spoken, start) => {
    expect(startOf(spoken, SHOP)).toBe(start);
  });

  it('counts days by the shop, late at night and across the world', () => {
    const lateInLosAngeles = { ...SHOP, now: new Date('2027-03-09T23:00:00-08:00') };
    const earlyInIndia = {
      ...SHOP,
      timeZone: 'Asia/Kolkata',
      now: new Date('2027-03-10T02:00:00+05:30'),
    };
    expect(startOf('tomorrow morning', lateInLosAngeles)).toBe('2027-03-10T09:00:00-08:00');
    expect(startOf('today at ten', earlyInIndia)).toBe('2027-03-10T10:00:00+05:30');
  });
});
