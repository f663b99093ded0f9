import type { EncoderSettings } from './encoder-settings.js';

export type Encode = (text: string) => Promise<Float32Array>;

/** Loads the encoder from the models folder, and never from the hub. */
export async function loadEncoder({ name, folder }: EncoderSettings): Promise<Encode> {
  const { env, pipeline } = await import('@huggingface/transformers');
  Object.assign(env, { localModelPath: folder, allowRemoteModels: false, useFSCache: false });
  const extract = await pipeline('feature-extraction', name, {
    dtype: 'q8',
    // More threads would take the server's core, and save little on one sentence.
    session_options: { intraOpNumThreads: 1, interOpNumThreads: 1 },
  });

  // One at a time: a quantized model gives a sentence slightly different figures in each batch.
  return async (text) => {
    const output = await extract(text, { pooling: 'mean', normalize: true });
    return Float32Array.from(output.data as Float32Array);
  };
}
