// The body of a message, in each format. docs/notifications.md describes the JSON.
import type { Notice } from './notice.js';
import type { Receiver } from './receiver.js';
import { PLAIN, wordingOf, type Markup } from './wording.js';

export interface Stamp {
  /** The same in each try, so that a receiver can drop a repeat. */
  id: string;
  time: string;
}

function json(notice: Notice, stamp: Stamp): object {
  const { summary, command } = wordingOf(notice, PLAIN);
  return { version: 1, ...stamp, ...notice, summary, command };
}

/** Slack refuses a block whose text is longer. */
const MAX_SECTION_LENGTH = 3000;
/** It allows 50 blocks, but a message that long is of no use in a channel. */
const MAX_LIST_SECTIONS = 4;

/** Every mention and link in Slack's markup is written between these brackets. */
const escaped = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

const SLACK: Markup = {
  // As code, a name's underscores are not italics.
  name: (text) => `\`${escaped(text).replace(/[`\r\n]/g, ' ')}\``,
  link: (address) => `<${escaped(address).replaceAll('|', '%7C')}>`,
};

/** Without `verbatim`, Slack would make links and mentions of bare words. */
const section = (text: string) => ({
  type: 'section',
  text: { type: 'mrkdwn', text, verbatim: true },
});

/** Fills each section with whole lines. */
function packed(lines: string[]): string[][] {
  const sections: string[][] = [];
  for (const line of lines) {
    const last = sections.at(-1);
    if (last && [...last, line].join('\n').length <= MAX_SECTION_LENGTH) last.push(line);
    else sections.push([line]);
  }
  return sections;
}

function slack(notice: Notice): object {
  const { summary, items, command } = wordingOf(notice, SLACK);
  const list = packed(items.map((item) => `• ${item}`)).slice(0, MAX_LIST_SECTIONS);
  const omitted = items.length - list.flat().length + ('omitted' in notice ? notice.omitted : 0);
  const ending = `${omitted > 0 ? `And ${omitted} more.\n` : ''}Next: ${SLACK.name(command)}`;
  return {
    // Slack shows this in a push notification, and the blocks everywhere else.
    text: escaped(wordingOf(notice, PLAIN).summary),
    mrkdwn: false,
    unfurl_links: false,
    unfurl_media: false,
    blocks: [summary, ...list.map((lines) => lines.join('\n')), ending].map(section),
  };
}

export const FORMATS: Record<Receiver['format'], (notice: Notice, stamp: Stamp) => object> = {
  Slack: slack,
  JSON: json,
};
