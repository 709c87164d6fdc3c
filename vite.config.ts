import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, mergeConfig, type EnvironmentOptions } from 'vite';
import { gatherLicences, LICENCES } from './scripts/licences.ts';

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Those that the manual names. The build rewrites newer syntax and styles for them. */
const OLDEST_PHONES = ['ios16.4', 'chrome111', 'firefox119'];

/** Every library is bundled, so the installed app has no `node_modules`. Electron supplies its own module. */
function nodeBundle(entry: string, folder: string, format: 'es' | 'cjs' = 'es'): EnvironmentOptions {
  return {
    consumer: 'server',
    resolve: { noExternal: true, external: ['electron'] },
    build: {
      target: 'node20',
      outDir: inProject(`dist/${folder}`),
      emptyOutDir: true,
      copyPublicDir: false,
      rolldownOptions: {
        input: inProject(entry),
        external: ['electron'],
        output: {
          format,
          entryFileNames: format === 'cjs' ? '[name].cjs' : '[name].js',
          chunkFileNames: '[name]-[hash].js',
        },
      },
    },
  };
}

function pageBundle(page: string, folder: string): EnvironmentOptions {
  return {
    consumer: 'client',
    build: {
      outDir: inProject(`dist/${folder}`),
      emptyOutDir: true,
      // The content security policy refuses fonts that are inlined as data: addresses.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: { input: inProject(`src-renderer/${page}`) },
    },
  };
}

export default defineConfig({
  root: inProject('src-renderer'),
  cacheDir: inProject('node_modules/.vite'),
  base: './',
  plugins: [svelte({ configFile: inProject('svelte.config.js') })],
  builder: {
    async buildApp(builder) {
      // Vite adds an `ssr` environment of its own, which has nothing to build.
      const wanted = Object.values(builder.environments).filter(({ name }) => name !== 'ssr');
      await Promise.all(wanted.map((environment) => builder.build(environment)));
      await gatherLicences(
        wanted.map(({ config }) => config.build.outDir),
        inProject('dist/renderer'),
      );
    },
  },
  build: {
    license: { fileName: LICENCES },
    // A slow laptop would otherwise greet `npm start` with the bundler's remarks on its own speed and its chunks.
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { checks: { bundlerTimings: false, ineffectiveDynamicImport: false } },
  },
  environments: {
    client: pageBundle('index.html', 'renderer'),
    // Built on its own, it is fewer bytes over a crowded Wi-Fi. With one style sheet, a later screen cannot arrive without its styles.
    phone: mergeConfig(pageBundle('phone.html', 'phone'), { build: { cssCodeSplit: false, target: OLDEST_PHONES } }),
    // One script and one style sheet, which are written into each home edition.
    home: mergeConfig(pageBundle('home-edition/main.ts', 'home'), {
      build: {
        cssCodeSplit: false,
        target: OLDEST_PHONES,
        rolldownOptions: {
          output: { codeSplitting: false, entryFileNames: 'home.js', assetFileNames: 'home[extname]' },
        },
      },
    }),
    cli: nodeBundle('src-main/cli/main.ts', 'cli'),
    main: nodeBundle('src-main/electron/main.ts', 'electron'),
    // A sandboxed preload script must be one CommonJS file.
    preload: nodeBundle('src-main/electron/preload.ts', 'preload', 'cjs'),
  },
});
