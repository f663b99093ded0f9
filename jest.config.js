const swcOptions = {
  jsc: {
    target: 'es2022',
    experimental: { keepImportAttributes: true },
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
  },
};

export default {
  testMatch: ['<rootDir>/{src,apps,test/e2e}/**/*.spec.ts'],
  transform: { '\\.ts$': ['@swc/jest', swcOptions] },
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)(?<!\\.json)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/dist'],
  setupFilesAfterEnv: ['<rootDir>/test/support/share-nest.ts'],
  testTimeout: 90_000,
  maxWorkers: 2,
  // Jest keeps each file's modules, and a whole PostgreSQL in WebAssembly is among them.
  workerIdleMemoryLimit: '1500MB',
};
