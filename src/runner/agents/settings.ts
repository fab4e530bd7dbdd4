// What the agents' settings have in common.
import type { McpServer } from '../../api/agent.js';

export const mapValues = <T, U>(record: Record<string, T>, change: (value: T) => U) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

/** Changes each text of a server. Some agents treat the values of `headers` and `env` apart. */
export const mapTexts = (
  { url, headers, command, args, env }: McpServer,
  change: (text: string) => string,
  changeValue = change,
): McpServer => ({
  url: url && change(url),
  headers: headers && mapValues(headers, changeValue),
  command: command && change(command),
  args: args?.map((arg) => change(arg)),
  env: env && mapValues(env, changeValue),
});

export const modelFlag = (model: string | undefined): string[] =>
  model ? [`--model=${model}`] : [];
