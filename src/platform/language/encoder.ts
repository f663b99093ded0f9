import type { ProgressInfo } from '@huggingface/transformers';
import type { EncoderSettings } from './encoder-settings.js';

export type Encode = (text: string) => Promise<Float32Array>;

/** Loads the encoder from the models folder. With `onProgress`, it first fetches what is missing. */
export async function loadEncoder(
  { name, folder, hubUrl }: EncoderSettings,
  onProgress?: (percent: number) => void,
): Promise<Encode> {
  const { env, pipeline } = await import('@huggingface/transformers');
  Object.assign(env, {
    cacheDir: folder,
    localModelPath: folder,
    remoteHost: hubUrl,
    allowRemoteModels: onProgress !== undefined,
  });
  const extract = await pipeline('feature-extraction', name, {
    dtype: 'q8',
    // More threads would take the server's core, and save little on one sentence.
    session_options: { intraOpNumThreads: 1, interOpNumThreads: 1 },
    progress_callback: (info: ProgressInfo) => {
      if (info.status === 'progress' && info.file.endsWith('.onnx')) onProgress?.(info.progress);
    },
  });

  // One at a time: a quantized model gives a sentence slightly different figures in each batch.
  return async (text) => {
    const output = await extract(text, { pooling: 'mean', normalize: true });
    return Float32Array.from(output.data as Float32Array);
  };
}
