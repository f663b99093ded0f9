import { jest } from '@jest/globals';

// mcp-nest is CommonJS and requires Nest, which is ESM only. Jest refuses that before Node 24.9.
for (const name of ['@nestjs/common', '@nestjs/core', '@nestjs/microservices']) {
  const namespace = await import(name);
  jest.doMock(name, () => namespace);
}
