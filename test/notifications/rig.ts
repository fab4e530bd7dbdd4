import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { parseReceivers } from '../../src/notifications/receiver.js';
import { serve } from '../runner/proxy/rig.js';

export const TOKEN = '/services/T0/B0/hush-hush';

export const aReceiver = (fields = {}) =>
  parseReceivers([JSON.stringify({ urlFile: 'url', format: 'JSON', ...fields })])[0];

export async function aUrlFile(text?: string) {
  const directory = await mkdtemp(join(tmpdir(), 'agentrun-receiver-'));
  onTestFinished(() => rm(directory, { recursive: true }));
  const file = join(directory, 'url');
  if (text !== undefined) await writeFile(file, text);
  return file;
}

/** A receiver on the loopback. Its address is in a file, with a newline as `echo` leaves one. */
export async function listening(respond?: (response) => unknown, fields = {}) {
  const served = await serve(respond);
  const urlFile = await aUrlFile(`${served.url}${TOKEN}\n`);
  const bodies = () => served.seen.map(({ body }) => JSON.parse(body));
  return { ...served, bodies, receiver: aReceiver({ urlFile, ...fields }) };
}

export const aRunNotice = (name = 'fix', fields = {}) => ({
  event: 'RunSucceeded',
  namespace: 'team',
  run: { name, phase: 'Succeeded', cost: null, hasResult: false, ...fields },
});
