import { decodeVin } from './vin.js';

test.each([
  ['2FTEF14H8TCA73155', 1996, 'Ford'],
  ['1ftex1cm8 efb88051', 2014, 'Ford'],
  ['WBAUD910X0P379389', undefined, 'BMW'],
])('%s is a %s %s', (vin, year, make) => {
  expect(decodeVin(vin)).toMatchObject({ year, make });
});

test('a mistyped character fails the check digit', () => {
  expect(decodeVin('1FTEX1CM8EFB88051').checkDigitMatches).toBe(true);
  expect(decodeVin('1FTEX1CM8EFB88052').checkDigitMatches).toBe(false);
});

test.each(['1FTEX1CM8EFB88O51', '1FTEX1CM8EFB8805'])('%s is no VIN', (vin) => {
  expect(() => decodeVin(vin)).toThrow('17 letters and digits');
});
