const twoCosts = (shareDear: number) => ({
  costAt: (unit: number) => (unit < shareDear ? 10 : 1),
  mean: 1 + 9 * shareDear,
});

/** Costs from 1 to 10, each drawn from a number between 0 and 1. */
export const SHAPES = {
  uniform: { costAt: (unit: number) => 1 + 9 * unit, mean: 5.5 },
  'log-uniform': { costAt: (unit: number) => 10 ** unit, mean: 9 / Math.LN10 },
  'half and half': twoCosts(0.5),
  'one in five dear': twoCosts(0.2),
  'one in ten dear': twoCosts(0.1),
};
