import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** What each layer of src/ may import. See docs/architecture.md. */
const layers = {
  cli: ['reconcilers', 'notifications', 'controller', 'telemetry', 'policy', 'diagnosis', 'api'],
  reconcilers: ['notifications', 'controller', 'telemetry', 'policy', 'diagnosis', 'api'],
  notifications: ['controller', 'network', 'telemetry', 'policy', 'api'],
  runner: ['network', 'policy', 'diagnosis', 'api'],
  controller: ['network', 'telemetry'],
  network: [],
  telemetry: [],
  policy: ['diagnosis', 'api'],
  diagnosis: ['api'],
  api: [],
};

const layerPatterns = (layer) =>
  Object.keys(layers)
    .filter((other) => other !== layer && !layers[layer].includes(other))
    .map((other) => ({
      regex: `^(\\.\\./)+${other}/`,
      message: `src/${layer} may not import src/${other}.`,
    }));

const layerRules = Object.keys(layers).map((layer) => ({
  files: [`src/${layer}/**`],
  rules: { 'no-restricted-imports': ['error', { patterns: layerPatterns(layer) }] },
}));

const PURE = 'decide/ is pure: it gets a snapshot and the time, and gives a decision.';

/** A later block replaces a rule's options, so this one repeats the layer's patterns. */
const pureDecisions = {
  files: ['src/reconcilers/{agent-run,delivery}/decide/**'],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          ...layerPatterns('reconcilers'),
          // What is allowed is listed, so that a new module is outside the wall until it is added.
          {
            regex: `^(?!\\./|(\\.\\./)+(${[
              '(api|policy|diagnosis)/',
              '(agent-run|delivery)/decide/',
              'controller/resource\\.js',
              'provider-gate/spending\\.js',
              'status\\.js',
              'workload/(ending|job|log|manifest|pod|refusal)\\.js',
            ].join('|')}))`,
            message: PURE,
          },
          // These modules also call the API server.
          {
            regex: '^(\\.\\./)+(status|workload/(log|refusal))\\.js',
            importNames: ['writeStatus', 'readLog', 'lastingRefusalOf'],
            message: PURE,
          },
        ],
      },
    ],
    'no-restricted-syntax': [
      'error',
      { selector: ':function[async=true], AwaitExpression, ImportExpression', message: PURE },
    ],
    'no-restricted-globals': [
      'error',
      ...['Date', 'performance', 'setTimeout', 'setInterval', 'setImmediate', 'queueMicrotask']
        .concat(['Promise', 'fetch', 'process', 'console', 'crypto', 'globalThis'])
        .map((name) => ({ name, message: PURE })),
    ],
  },
};

export default defineConfig(
  { ignores: ['dist/'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  // Node's globals are not listed, and a name that is not defined fails at once when run.
  { rules: { 'no-undef': 'off' } },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      complexity: ['error', 15],
      eqeqeq: 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/cli/**', 'src/runner/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
        { object: 'Math', property: 'random', message: 'Take randomness as an argument.' },
      ],
    },
  },
  layerRules,
  pureDecisions,
);
