import { checkFit } from './fitment.js';

const ANY = {
  yearFrom: null,
  yearTo: null,
  make: null,
  model: null,
  trim: null,
  engine: null,
  modelNumber: null,
};
const TRUCK = {
  year: 2019,
  make: 'Ford',
  model: 'F-150',
  trim: 'XLT',
  engine: '5.0L V8',
  modelNumber: null,
};
const RULE = { ...ANY, make: 'ford', model: 'F150', yearFrom: 2018, yearTo: 2020, engine: '5.0 L' };

test.each([
  [{}, 'compatible', 'FITMENT_MATCH'],
  [{ year: 2020 }, 'compatible', 'FITMENT_MATCH'],
  [{ year: 2021 }, 'incompatible', 'YEAR_MISMATCH'],
  [{ make: 'Chevrolet', year: 2021 }, 'incompatible', 'MAKE_MISMATCH'],
  [{ engine: '3.5L V6' }, 'incompatible', 'ENGINE_MISMATCH'],
  [{ engine: null }, 'unknown', 'ENGINE_NOT_RECORDED'],
  [{ engine: null, model: 'Transit' }, 'incompatible', 'MODEL_MISMATCH'],
])('a truck with %j is %s', (change, status, reasonCode) => {
  expect(checkFit({ ...TRUCK, ...change }, [RULE])).toMatchObject({ status, reasonCode });
});

test('one rule of several is enough, and none at all is unknown', () => {
  expect(checkFit(TRUCK, [{ ...ANY, make: 'Kia' }, RULE]).status).toBe('compatible');
  expect(checkFit(TRUCK, [])).toMatchObject({ status: 'unknown', reasonCode: 'NO_FITMENT_DATA' });
});

test('an appliance fits by its model number', () => {
  const rules = [{ ...ANY, modelNumber: 'DW-450S' }];
  expect(checkFit({ ...TRUCK, modelNumber: 'dw 450s' }, rules).status).toBe('compatible');
  expect(checkFit({ ...TRUCK, modelNumber: 'DW-451S' }, rules).reasonCode).toBe(
    'MODEL_NUMBER_MISMATCH',
  );
});
