import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/engines/journeys.ts'],
    globalSetup: ['tests/engines/setup.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
