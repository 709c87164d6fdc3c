import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });
const node = { regex: '^node:', message: 'Only src-main runs in Node.' };
const electron = { regex: '^electron$', message: 'Only src-main/electron talks to Electron.' };
const main = { regex: '/src-main/', message: 'Imports point inward: go through shared/api.ts.' };
const renderer = { regex: '/src-renderer/', message: 'Imports point inward: go through shared/api.ts.' };
const games = { regex: '/rulesets/', message: 'Rules are data: take the rule set as an argument.' };
const fullZod = { regex: '^zod(/mini)?$', message: 'Import z from shared/base/zod.ts, which is safe under the CSP.' };

export default defineConfig(
  globalIgnores(['dist', 'release', 'test-results', 'playwright-report']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['{shared,src-main,src-renderer}/**/*.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['shared/**'],
    rules: {
      ...forbid(node, electron, main, renderer, games, fullZod),
      'no-restricted-globals': ['error', 'window', 'document', 'process', 'crypto', 'fetch', 'performance', 'Buffer'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
  { files: ['shared/base/zod.ts'], rules: forbid(node, electron, main, renderer) },
  { files: ['src-main/**'], rules: forbid(electron, renderer, fullZod) },
  { files: ['src-main/electron/**'], rules: forbid(renderer, fullZod) },
  {
    files: ['src-renderer/**'],
    languageOptions: { globals: globals.browser },
    rules: {
      ...forbid(node, electron, main, games, fullZod),
      // In Electron, prompt() throws, and the other two leave inputs deaf on Windows.
      'no-alert': 'error',
      // State is replaced and never altered, so no collection has to be reactive itself.
      'svelte/prefer-svelte-reactivity': 'off',
    },
  },
  {
    files: ['tests/**'],
    languageOptions: { globals: globals.browser },
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
);
