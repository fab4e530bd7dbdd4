// Keeps a prompt, an answer or a commit's message from being taken for an order by a forge.
import { stripVTControlCharacters } from 'node:util';

/** It cannot be seen, and is neither a letter nor a space to any of the forges' patterns. */
const JOINER = '\u2060';

/** A joiner goes after each match. */
const TRIGGERS = [
  // A keyword before #1, team/ledger#1, GH-1 or an issue's address. GitLab obeys it even in code.
  /(?:clos|fix|resolv|implement)(?:e[sd]?|s|ing)?(?=[\s:*_]{0,99}(?:issues?\s{1,99})?\S{0,999}[#/:-]\d)(?![a-z])/gi,
  // A quick action of GitLab, or a command for a bot.
  /(?<=^[ \t]{0,99})\/(?=\w)/gm,
  // An image.
  /!(?=\[)|<(?=img)/gi,
  // These would keep CI from checking the commit.
  /\[(?=(?:(?:skip|no)[ _-](?:ci|actions)|(?:ci|actions)[ _-]skip)\])|skip(?=-checks:)/gi,
  // A mention, but not an email address. It comes last, since a joiner before an @ makes one.
  /(?<![A-Za-z0-9])@(?=\w)/g,
];

/** With plain line ends, and nothing that moves a cursor or turns text around. */
export const plain = (text: string): string =>
  stripVTControlCharacters(text)
    .replaceAll(/\r\n?|[\p{Zl}\p{Zp}]/gu, '\n')
    .replaceAll(/(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .trim();

export const inert = (text: string): string =>
  TRIGGERS.reduce((done, trigger) => done.replaceAll(trigger, `$&${JOINER}`), plain(text));

export function cut(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, Math.max(length - 1, 0)).replace(/\p{Cs}$/u, '')}…`;
}

export const firstLine = (text: string): string => plain(text).split('\n')[0]?.trim() ?? '';
