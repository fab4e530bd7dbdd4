// Bundles each program of src/runner/bin into one file of dist/pod, which needs no node_modules.
import { build } from 'esbuild';

await build({
  entryPoints: ['src/runner/bin/*'],
  outdir: process.argv[2] ?? 'dist/pod',
  outExtension: { '.js': '.mjs' },
  loader: { '.sh': 'copy' },
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  // Some libraries call require, which an ES module does not have.
  banner: {
    js: "import { createRequire as requireFor } from 'node:module'; const require = requireFor(import.meta.url);",
  },
  logLevel: 'warning',
});
