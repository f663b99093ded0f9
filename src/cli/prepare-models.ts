import type { App } from '../create-app.js';
import { prepareLanguage } from '../contexts/assistant/index.js';
import { describeEncoder, printProgress } from '../platform/language/encoder-words.js';
import { Meanings } from '../platform/language/meanings.js';

/** Runs beside a server that is already answering, and tells the operator how it goes. */
export async function prepareModels(app: App): Promise<void> {
  prepareLanguage();
  const meanings = app.get(Meanings);
  if (meanings.status.state === 'missing') printProgress(meanings, (line) => console.log(line));
  await meanings.start();
  if (!meanings.isStopping) console.log(describeEncoder(meanings.status, meanings.encoder));
}
