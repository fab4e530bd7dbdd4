import { z } from 'zod';
import { count } from './fields.js';

/** Dollars as a decimal string, since Kubernetes' APIs hold no floating-point numbers. */
export const dollars = () =>
  z
    .string()
    .max(24)
    .regex(/^[0-9]{1,12}(\.[0-9]{1,9})?$/, 'must be an amount of dollars, such as "50" or "0.25"');

/** What an agent does not report is absent, and never zero. */
export const usageSchema = z.object({
  inputTokens: count()
    .optional()
    .describe('All the tokens sent to the model, including those read from its cache.'),
  cachedInputTokens: count()
    .optional()
    .describe("How many of inputTokens were read from the provider's cache."),
  outputTokens: count().optional().describe('The tokens that the model wrote, reasoning included.'),
  costUSD: dollars().optional().describe('The cost in US dollars, as the agent reported it.'),
  partial: z
    .boolean()
    .optional()
    .describe(
      'An attempt that did work reported no figure, or only part of one, so the real figures may be higher.',
    ),
  partialIn: z
    .enum(['Tokens', 'Cost'])
    .optional()
    .describe('Present if only this one of the two figures is partial.'),
});
export type Usage = z.infer<typeof usageSchema>;

const MICROS = 1_000_000;

/** Sums are made in whole millionths of a dollar, so that they do not drift. */
export const parseDollars = (text: string): number => Math.round(Number(text) * MICROS);

export const formatDollars = (micros: number): string =>
  (micros / MICROS).toFixed(6).replace(/\.?0+$/, '');

export const microsOf = ({ costUSD }: Usage): number | undefined =>
  costUSD === undefined ? undefined : parseDollars(costUSD);

/** The tokens that a budget counts. */
export const totalTokens = ({ inputTokens = 0, outputTokens = 0 }: Usage): number =>
  inputTokens + outputTokens;

export const hasTokens = ({ inputTokens, outputTokens }: Usage): boolean =>
  (inputTokens ?? outputTokens) !== undefined;

export type Figure = NonNullable<Usage['partialIn']>;

export const isPartial = ({ partial, partialIn }: Usage, figure: Figure): boolean =>
  partial === true && (partialIn ?? figure) === figure;

/** Also marks the figures that `lacks` picks as partial. A partial zero says nothing, so it goes. */
export function withGaps(usage: Usage, lacks: (figure: Figure) => boolean): Usage {
  const [tokens, cost] = (['Tokens', 'Cost'] as const).map(
    (one) => isPartial(usage, one) || lacks(one),
  );
  if (!tokens && !cost) return usage;
  const { inputTokens, cachedInputTokens, outputTokens, costUSD } = usage;
  return {
    ...((!tokens || totalTokens(usage) > 0) && { inputTokens, cachedInputTokens, outputTokens }),
    ...((!cost || Number(costUSD) > 0) && { costUSD }),
    partial: true,
    partialIn: tokens && cost ? undefined : tokens ? 'Tokens' : 'Cost',
  };
}

type Amount = number | undefined;

/** Works on each figure in turn, and on the cost in millionths. The result has no mark of a gap. */
export function combine(one: Usage, other: Usage, how: (a: Amount, b: Amount) => Amount): Usage {
  const micros = how(microsOf(one), microsOf(other));
  return {
    inputTokens: how(one.inputTokens, other.inputTokens),
    cachedInputTokens: how(one.cachedInputTokens, other.cachedInputTokens),
    outputTokens: how(one.outputTokens, other.outputTokens),
    costUSD: micros === undefined ? undefined : formatDollars(micros),
  };
}

/** A figure that neither has stays absent, and one that is partial in either is partial in the sum. */
export function addUsage(one: Usage | undefined, other: Usage | undefined): Usage | undefined {
  if (!one || !other) return one ?? other;
  const sum = combine(one, other, (a, b) => (a === undefined ? b : a + (b ?? 0)));
  return withGaps(sum, (figure) => isPartial(one, figure) || isPartial(other, figure));
}
