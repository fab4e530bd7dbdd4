// The variables that we give a container. What a user wrote in a run arrives unchanged.
import type { Variable } from '../../api/agent-run-spec.js';

/** The kubelet replaces $(NAME) in a value with that variable, which may be a secret, and $$ with $. */
const literal = (value: string): string => value.replaceAll('$', () => '$$');

export const literally = (variables: Variable[] = []): Variable[] =>
  variables.map((one) => (one.value === undefined ? one : { ...one, value: literal(one.value) }));

export const variablesOf = (values: Record<string, string | undefined> = {}): Variable[] =>
  literally(
    Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : { name, value })),
  );

/** An earlier list wins, and comes first so that a later one can refer to its variables. */
export const mergedVariables = <T extends { name?: unknown }>(...lists: T[][]): T[] =>
  lists.reduce(
    (kept, list) => [...kept, ...list.filter(({ name }) => !kept.some((one) => one.name === name))],
    [],
  );
