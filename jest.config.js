import { swcOptions } from './test/support/jest/swc-options.js';

export default {
  testMatch: [
    '<rootDir>/{src,apps,test/e2e}/**/*.spec.ts',
    '<rootDir>/test/phrases/hazards.spec.ts',
  ],
  transform: { '\\.ts$': ['@swc/jest', swcOptions] },
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)(?<!\\.json)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/dist'],
  testEnvironment: '<rootDir>/test/support/jest/environment.js',
  setupFilesAfterEnv: ['<rootDir>/test/support/jest/share-modules.ts'],
  testTimeout: 300_000,
  maxWorkers: 2,
};
