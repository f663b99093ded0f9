import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PACKAGE_ROOT } from '../config/package.js';
import type { Example } from './classifier.js';

const LESSONS_FOLDER = join(PACKAGE_ROOT, 'data/lessons');

/** What each classifier learns from: folders that hold a file of examples for each label. */
export const LESSONS = {
  staff: ['staff', 'everyone'],
  customers: ['customers', 'everyone'],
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

export function examplesOf(lesson: Lesson): Example[] {
  return LESSONS[lesson].flatMap((folder) =>
    readdirSync(join(LESSONS_FOLDER, folder))
      .sort()
      .flatMap((file) =>
        readFileSync(join(LESSONS_FOLDER, folder, file), 'utf8')
          .split('\n')
          .filter(Boolean)
          .map((line) => ({ label: basename(file, '.txt'), text: withStandIns(line) })),
      ),
  );
}
