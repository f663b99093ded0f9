import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';
import { sha256 } from '../secrets/digests.js';
import {
  classify,
  dot,
  type Example,
  type Guess,
  learn,
  type Learned,
  overlap,
} from './classifier.js';
import type { Encode } from './encoder.js';
import { examplesOf, type Lesson, withStandIns } from './lessons.js';
import { wordsIn } from './words.js';

interface Kept {
  digest: string;
  learned: Learned;
  /** So that a new release embeds only its new examples. */
  vectors: Map<string, Float32Array>;
}

const MOST_VECTORS_REMEMBERED = 2_000;

/** Classifies and compares sentences, with an encoder or by their words alone. */
export class Learner {
  private readonly lessons = new Map<Lesson, Promise<Learned>>();
  private readonly recent = new Map<string, Float32Array>();

  /** What it learns is kept in `folder`, because learning takes up to a minute. */
  constructor(
    private readonly folder: string,
    private readonly encode?: Encode,
  ) {}

  learned(lesson: Lesson): Promise<Learned> {
    const learned = this.lessons.get(lesson) ?? this.recallOrLearn(lesson);
    this.lessons.set(lesson, learned);
    return learned;
  }

  async classify(lesson: Lesson, marked: string): Promise<Guess[]> {
    const text = withStandIns(marked);
    return classify(await this.learned(lesson), text, await this.encode?.(text));
  }

  /** How like the text each candidate is, from 0 to 1. */
  async compare(text: string, candidates: string[]): Promise<number[]> {
    const stemsOf = (words: string): string[] => [
      ...new Set(wordsIn(words).map(({ stem }) => stem)),
    ];
    if (!this.encode) return candidates.map((each) => overlap(stemsOf(text), stemsOf(each)));

    const vector = await this.encode(text);
    if (this.recent.size > MOST_VECTORS_REMEMBERED) this.recent.clear();
    const likenesses: number[] = [];
    for (const candidate of candidates) {
      const other = this.recent.get(candidate) ?? (await this.encode(candidate));
      this.recent.set(candidate, other);
      likenesses.push(dot(vector, other));
    }
    return likenesses;
  }

  private async recallOrLearn(lesson: Lesson): Promise<Learned> {
    const examples = examplesOf(lesson);
    const digest = sha256(JSON.stringify(examples));
    const path = join(this.folder, lesson);
    const kept = await readFile(path)
      .then((bytes) => deserialize(bytes) as Kept)
      .catch(() => undefined);
    if (kept?.digest === digest) return kept.learned;

    const vectors = await this.vectorsOf(examples, kept?.vectors);
    const learned = await learn(
      examples.map((example) => ({ ...example, vector: vectors.get(example.text) })),
    );
    // A folder that can't be written to costs only time: the next start learns again.
    await keep(path, { digest, learned, vectors }).catch(() => undefined);
    return learned;
  }

  private async vectorsOf(examples: Example[], known?: Kept['vectors']): Promise<Kept['vectors']> {
    const vectors = new Map<string, Float32Array>();
    if (!this.encode) return vectors;
    for (const { text } of examples) {
      vectors.set(text, known?.get(text) ?? (await this.encode(text)));
      await letOthersRun();
    }
    return vectors;
  }
}

async function keep(path: string, kept: Kept): Promise<void> {
  const unfinished = `${path}.${process.pid}`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(unfinished, serialize(kept));
  await rename(unfinished, path);
}
