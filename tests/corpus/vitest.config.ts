import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

export default defineConfig({
  test: {
    passWithNoTests: true,
    ...base.test,
    include: ['tests/corpus/*.corpus.ts'],
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
