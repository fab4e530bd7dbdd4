// The pieces of which status messages and the command line make their sentences.

const NAMES_SHOWN = 5;

export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

export function listed(names: string[]): string {
  const more = names.length - NAMES_SHOWN;
  return names.slice(0, NAMES_SHOWN).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** Cents, unless that would show a small cost as none. */
export function dollars(amount: string | number): string {
  const value = Number(amount);
  return `$${value > 0 && value < 0.01 ? Number(value.toPrecision(2)) : value.toFixed(2)}`;
}
