import { join } from 'node:path';
import { PLACEHOLDER } from '../../api/runner/proxy.js';
import type { Launcher } from './launcher.js';
import { mapTexts, mapValues, modelFlag } from './settings.js';

/** It reads settings only from HOME, so they name variables and hold none of the servers' texts. */
function variables() {
  const values: Record<string, string> = {};
  const refer = (text: string) => {
    const name = `AGENTRUN_MCP_${Object.keys(values).length}`;
    values[name] = text;
    return `\${${name}}`;
  };
  return { values, refer };
}

/** The values of `headers` and `env` are expanded a second time. */
const escapeDollars = (text: string) => text.replaceAll('$', '\\$');

/** Outside code, a word that begins with `@` would be replaced with the file of that name. */
const escapeImports = (text: string) =>
  text.replace(/(`+)[^]*?\1|(?<!\S)@(?=[./a-z])/gi, (found) => (found === '@' ? '\\@' : found));

export const geminiCli: Launcher = {
  program: 'gemini',
  package: '@google/gemini-cli',
  version: '0.72.0',
  conversationPaths: ['.gemini/tmp'],
  launch({ baseURL, hasProxy, model, instructions, mcpServers, args, home }) {
    const { values, refer } = variables();
    const settings = {
      model: { name: 'pro' },
      general: { enableAutoUpdate: false, sessionRetention: { enabled: false } },
      privacy: { usageStatisticsEnabled: false },
      // With a base URL, the key alone no longer chooses the way to sign in.
      security: baseURL && { auth: { selectedType: 'gemini-api-key' } },
      mcpServers: mapValues(mcpServers, (server) => ({
        ...(server.url && { type: 'http' }),
        ...mapTexts(server, refer, (text) => refer(escapeDollars(text))),
      })),
    };
    return {
      args: [
        '--resume=latest',
        '--output-format=stream-json',
        '--approval-mode=yolo',
        ...modelFlag(model),
        ...args,
      ],
      env: {
        ...values,
        ...(baseURL && { GOOGLE_GEMINI_BASE_URL: baseURL }),
        ...(hasProxy && { GEMINI_API_KEY: PLACEHOLDER }),
        // --skip-trust comes too late for the repository's own settings.
        GEMINI_CLI_TRUST_WORKSPACE: 'true',
        // One process, which gets SIGTERM.
        GEMINI_CLI_NO_RELAUNCH: 'true',
      },
      files: {
        [join(home, '.gemini/settings.json')]: JSON.stringify(settings),
        [join(home, '.gemini/GEMINI.md')]: escapeImports(instructions),
      },
    };
  },
};
