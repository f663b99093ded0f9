import { ModelSettings } from '../../../platform/models/model-settings.js';
import { isGrounded, isQualitative } from './grounding.js';

const ESTIMATE = {
  speech: 'The estimate for the F-150 is $561.33.',
  result: { ok: true, data: { totalCents: 56133, taxCents: 3318 } },
};

it.each([
  ['It comes to $561.33, with $33.18 of tax.', true],
  ['It comes to $561.', false],
  ['It comes to five hundred dollars.', false],
  ['I ordered the alternator.', false],
  ['One. Two. Three.', false],
  ['<b>Fine</b>.', false],
])('finds "%s" grounded: %s', (reply, expected) => {
  expect(isGrounded(reply, [ESTIMATE])).toBe(expected);
});

it.each([
  ['Here is what I found.', true],
  ['I found 3 options.', false],
  ['I found three options.', false],
  ['That is only a few dollars.', false],
  ['It is ordered.', false],
])('finds "%s" fit to lead: %s', (lead, expected) => {
  expect(isQualitative(lead)).toBe(expected);
});

it.each([
  [{ BAYLINE_MODELS: 'llama' }, 'BAYLINE_MODELS: must list provider:model pairs'],
  [{ BAYLINE_MODELS: 'ollama:qwen3:8b' }, 'BAYLINE_MODEL_OLLAMA_URL: must be an http or https URL'],
  [
    { BAYLINE_MODELS: 'gemini:flash', GOOGLE_GENERATIVE_AI_API_KEY: 'not ours' },
    'BAYLINE_MODEL_GEMINI_API_KEY',
  ],
  [
    { BAYLINE_MODELS: 'bedrock:nova', BAYLINE_MODEL_BEDROCK_REGION: 'us-east-1' },
    'BAYLINE_MODEL_BEDROCK_ACCESS_KEY_ID',
  ],
])('refuses the settings %j', (variables, problem) => {
  expect(() => new ModelSettings(variables)).toThrow(problem);
});

it('lets no model turn a denial into a deed', () => {
  const status = { speech: 'Nothing has been ordered.', result: { ok: true, data: {} } };
  expect(isGrounded('The alternator has been ordered.', [status])).toBe(false);
});
