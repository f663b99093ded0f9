import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PACKAGE_ROOT } from '../config/package.js';
import type { Example } from './classifier.js';

const LESSONS_FOLDER = join(PACKAGE_ROOT, 'data/lessons');

/** What each classifier learns from: folders that hold a file of examples for each label, or that are `as` one label. */
export const LESSONS = {
  staff: ['staff', 'everyone'],
  customers: ['customers', 'everyone', 'answers as report_step_result'],
  answers: ['answers'],
  hazards: ['hazards'],
} satisfies Record<string, string[]>;

export type Lesson = keyof typeof LESSONS;

/** A word in capitals stands for a detail. The encoder knows English only, so it is shown an example. */
const STAND_INS: Record<string, string> = {
  JOB: 'camry',
  PERSON: 'jordan',
  PART: 'alternator',
  WHEN: 'tomorrow',
  MONEY: '50 dollars',
  HOURS: '2 hours',
  NUM: '5',
  BAY: 'bay 2',
  SKU: 'part number 78',
  CODE: 'trouble code p0301',
  NTH: 'second one',
  PHONE: '555 0100',
  EMAIL: 'ann@example.com',
  VIN: 'vin 1ft',
  REQUEST: 'request 1004',
};

export function withStandIns(text: string): string {
  return text.replaceAll(/\b[A-Z]{3,}\b/g, (mark) => STAND_INS[mark] ?? mark);
}

function examplesIn(source: string): Example[] {
  const [name = '', label] = source.split(' as ');
  const folder = join(LESSONS_FOLDER, name);
  return readdirSync(folder)
    .sort()
    .flatMap((file) =>
      readFileSync(join(folder, file), 'utf8')
        .split('\n')
        .filter(Boolean)
        .map((line) => ({ label: label ?? basename(file, '.txt'), text: withStandIns(line) })),
    );
}

export function examplesOf(lesson: Lesson): Example[] {
  return LESSONS[lesson].flatMap(examplesIn);
}
