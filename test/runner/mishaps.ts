import type { ServerResponse } from 'node:http';

/** Lets a test spoil the next requests to one of our servers. */
export function mishaps() {
  const coming: ((response: ServerResponse) => void)[] = [];
  return {
    /** Whether a mishap has taken this response. */
    strikes(response: ServerResponse) {
      const mishap = coming.shift();
      mishap?.(response);
      return mishap !== undefined;
    },
    controls: {
      failNext: (status: number) => coming.push((response) => response.writeHead(status).end()),
      /** Never answers the next request. Resolves when it comes. */
      hold: () => new Promise((resolve) => coming.push(resolve)),
    },
  };
}
