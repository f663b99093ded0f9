import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { httpUrl, parseVariables } from '../config/settings.js';

const RUNTIME = '@huggingface/transformers';

/** As the hub lays a model out. The weights come last, so a download that was cut short lacks them. */
export const ENCODER_FILES = [
  'config.json',
  'tokenizer.json',
  'tokenizer_config.json',
  'onnx/model_quantized.onnx',
];

const Environment = z.object({
  BAYLINE_DATA_DIR: z.string().default('.bayline'),
  BAYLINE_MODELS_DIR: z.string().optional(),
  BAYLINE_ENCODER: z
    .string()
    .regex(/^(?:none|\w[\w.-]*\/\w[\w.-]*)$/, "must be none, or a model's name on its hub")
    .default('Xenova/all-MiniLM-L6-v2'),
  BAYLINE_FETCH_MODELS: z.enum(['on', 'off'], 'must be on or off').default('on'),
  BAYLINE_MODEL_HUB_URL: httpUrl.default('https://huggingface.co'),
});

export interface EncoderSettings {
  /** Its name on the hub. None when the operator has switched it off. */
  name?: string;
  /** Shared by the demo and real shops, since a model holds nobody's data. */
  folder: string;
  hubUrl: string;
  fetchesItself: boolean;
}

export function encoderSettingsFrom(variables: NodeJS.ProcessEnv): EncoderSettings {
  const env = parseVariables(Environment, variables);
  return {
    name: env.BAYLINE_ENCODER === 'none' ? undefined : env.BAYLINE_ENCODER,
    folder: resolve(env.BAYLINE_MODELS_DIR ?? join(env.BAYLINE_DATA_DIR, 'models')),
    hubUrl: env.BAYLINE_MODEL_HUB_URL,
    fetchesItself: env.BAYLINE_FETCH_MODELS === 'on',
  };
}

export function missingFiles({ folder, name = '' }: EncoderSettings): string[] {
  return ENCODER_FILES.filter((file) => !existsSync(join(folder, name, file)));
}

/** It is an optional dependency, which npm drops silently when its install script fails. */
export function hasRuntime(): boolean {
  try {
    createRequire(createRequire(import.meta.url).resolve(RUNTIME)).resolve('onnxruntime-node');
    return true;
  } catch {
    return false;
  }
}
