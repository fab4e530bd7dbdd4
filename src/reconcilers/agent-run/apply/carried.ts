// Kubernetes accepts any text as a variable's value, and the container may then fail to start.
import { InvalidTemplate } from '../../workload/manifest.js';

/** Linux allows one variable 128 KiB. This leaves room for its name and for what we add to the plan. */
const MAX_BYTES = 126 * 1024;

const holdsNul = (value: unknown): boolean =>
  typeof value === 'object' && value !== null
    ? Object.values(value).some(holdsNul)
    : typeof value === 'string' && value.includes('\0');

/** Throws unless a variable can carry each value, as it is or as JSON. The keys name their fields. */
export function checkCarried(values: Record<string, string | object | undefined>): void {
  for (const [field, value = ''] of Object.entries(values)) {
    const refused = (why: string) =>
      new InvalidTemplate(`${field}: ${why}, which no environment variable can carry`);
    if (holdsNul(value)) throw refused('holds a NUL character');
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    if (Buffer.byteLength(text) > MAX_BYTES) throw refused(`is over ${MAX_BYTES / 1024} KiB`);
  }
}
