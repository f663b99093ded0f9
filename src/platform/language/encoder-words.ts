import type { EncoderSettings } from './encoder-settings.js';
import type { EncoderStatus, Meanings } from './meanings.js';

const MEANWHILE = 'Until then the assistant understands fewer wordings.';
const PERCENT_A_LINE = 25;

/** Where the encoder stands, and what the operator can do about it. */
export function describeEncoder(
  { state, percent = 0, problem }: EncoderStatus,
  { name }: Pick<EncoderSettings, 'name'>,
): string {
  const encoder = `The sentence encoder, ${name},`;
  switch (state) {
    case 'ready':
      return `${encoder} is ready.`;
    case 'off':
      return 'The sentence encoder is switched off, so the assistant understands fewer wordings.';
    case 'fetching':
      return `${encoder} is downloading (${percent}%).`;
    case 'learning':
      return `${encoder} is learning Bayline's examples (${percent}%).`;
    case 'missing':
      return `${encoder} has not been downloaded. Run "bayline models fetch". ${MEANWHILE}`;
    case 'no_runtime':
      return `The runtime for models is not installed. Install Bayline again with ONNXRUNTIME_NODE_INSTALL=skip set, and with its optional dependencies. ${MEANWHILE}`;
    case 'failed':
      return `${encoder} could not be fetched or loaded (${problem}). Run "bayline models fetch", or copy it into BAYLINE_MODELS_DIR. ${MEANWHILE}`;
  }
}

/** Prints a line for each quarter of each stage, and none for how it ends. */
export function printProgress(meanings: Meanings, print: (line: string) => void): void {
  let last = '';
  meanings.onProgress = (status) => {
    if (status.percent === undefined) return;
    const step = `${status.state} ${Math.floor(status.percent / PERCENT_A_LINE)}`;
    if (step !== last) print(describeEncoder(status, meanings.encoder));
    last = step;
  };
}
