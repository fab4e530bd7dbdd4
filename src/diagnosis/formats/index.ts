import { anyOf } from '../pattern.js';
import { aider } from './aider.js';
import { alibaba } from './alibaba.js';
import { amazonQ } from './amazon-q.js';
import { antigravity } from './antigravity.js';
import { claudeCode } from './claude-code.js';
import { codex } from './codex.js';
import { copilot } from './copilot.js';
import type { Format, KnownLine, Said } from './format.js';
import { gemini } from './gemini.js';
import { github } from './github.js';
import { goose } from './goose.js';
import { opencode } from './opencode.js';
import { openHands } from './openhands.js';
import { pi } from './pi.js';
import { runner } from './runner.js';
import { smolagents } from './smolagents.js';
import { zai } from './zai.js';

export const FORMATS: Format[] = [
  aider,
  alibaba,
  amazonQ,
  antigravity,
  claudeCode,
  codex,
  copilot,
  gemini,
  github,
  goose,
  opencode,
  openHands,
  pi,
  runner,
  smolagents,
  zai,
];

function matcherOf(kind: 'errors' | 'asides' | 'introductions' | 'banner') {
  const pattern = anyOf(...FORMATS.flatMap((format) => format[kind] ?? []));
  return (text: string): boolean => pattern.test(text);
}

export const isKnownAside = matcherOf('asides');
export const isKnownIntroduction = matcherOf('introductions');
export const isKnownBanner = matcherOf('banner');
const isError = matcherOf('errors');
/** The mark that a terminal interface puts before an error. */
const BULLET = /^[✗✘✖✕×■⎿❌⚠x!\u2800-\u28ff]\ufe0f? +/u;

export const isKnownError = (text: string): boolean => isError(text.replace(BULLET, ''));

/** Whether one agent prints both the introduction and the error. */
export const isSameAgent = (introduction: string, error: string): boolean =>
  FORMATS.some(
    ({ introductions, errors }) => introductions?.test(introduction) && errors?.test(error),
  );

export const dialectOf = (text: string): Format['dialect'] =>
  FORMATS.find(({ dialect }) => dialect?.mark.test(text))?.dialect;

export function readByFormat(message: Said): KnownLine | undefined {
  for (const format of FORMATS) {
    const report = format.read?.(message);
    if (report) return report;
  }
  return undefined;
}
