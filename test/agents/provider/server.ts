import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { listenOn } from '../../listen.js';
import { anthropic } from './anthropic.js';
import { bedrock } from './bedrock.js';
import { json, TOKENS, type Answer, type Dialect, type Reply, type Request } from './dialect.js';
import { gemini } from './gemini.js';
import { openai } from './openai.js';
import { vertex } from './vertex.js';

const HOUR = 3_600_000;
const DIALECTS = [anthropic, bedrock, vertex, openai, gemini];

function send(response: ServerResponse, { status, headers, chunks }: Reply) {
  response.writeHead(status, headers);
  for (const chunk of chunks) response.write(chunk);
  response.end();
}

/** An agent may run the first tools of an answer while the rest is still coming. */
async function sendSlowly(response: ServerResponse, { status, headers, chunks }: Reply) {
  response.writeHead(status, headers);
  for (const chunk of chunks) {
    response.write(chunk);
    await sleep(150);
  }
  response.end();
}

function sendHalf(response: ServerResponse, { status, headers, chunks }: Reply) {
  const half = chunks.length > 1 ? chunks.slice(0, Math.ceil(chunks.length / 2)) : ['{'];
  response.writeHead(status, headers).write(half.join(''), () => response.socket?.end());
}

function bill(tokens) {
  tokens.inputTokens += TOKENS.input + TOKENS.cached;
  tokens.cachedInputTokens += TOKENS.cached;
  tokens.outputTokens += TOKENS.output;
}

export type MockProvider = Awaited<ReturnType<typeof startMockProvider>>;

/** Serves every provider on one port. */
export async function startMockProvider(host: string) {
  // On the hour, as real plan windows are, so that an agent that prints only a clock time loses nothing.
  const reset = new Date((Math.floor(Date.now() / HOUR) + 3) * HOUR);
  const requests: string[] = [];
  const calls: { method: string; path: string; headers: IncomingHttpHeaders }[] = [];
  const models: string[] = [];
  const times: number[] = [];
  const served = { inputTokens: 0, cachedInputTokens: 0, outputTokens: 0 };
  const probes = { ...served };
  const sideRequests: string[] = [];
  let sideAnswer: { model: RegExp; answer: Answer } | undefined;
  let answers: Answer[] = [];
  /** If each pod is answered from the start of the list, how many requests have come from its address. */
  let askedBy: Map<unknown, number> | undefined;

  function respond(response: ServerResponse, dialect: Dialect, answer: Answer, request: Request) {
    if (answer === 'stall') return;
    if (answer === 'hang-up') {
      response.destroy();
    } else if (answer === 'cut') {
      sendHalf(response, dialect.complete({ say: 'I will start with' }, request));
    } else if (typeof answer === 'object' && 'refuse' in answer) {
      const refusal = dialect.refusals[answer.refuse];
      if (!refusal) throw new Error(`${dialect.path} has no refusal called ${answer.refuse}`);
      send(response, refusal(reset));
    } else {
      bill(served);
      const isSlow = typeof answer === 'object' && 'runCommands' in answer;
      void (isSlow ? sendSlowly : send)(response, dialect.complete(answer, request));
    }
  }

  const server = createServer(async (request, response) => {
    const path = request.url?.split('?')[0] ?? '';
    calls.push({ method: request.method, path, headers: request.headers });
    const dialect = DIALECTS.find((each) => each.path.test(path));
    if (!dialect || request.method !== 'POST') {
      return send(response, json(404, { error: { message: 'Not found' } }));
    }
    const body = await text(request);
    const fields = JSON.parse(body);
    const model = decodeURIComponent(dialect.path.exec(path)?.groups?.model ?? fields.model);
    if (!dialect.hasModel(model)) return send(response, dialect.unknownModel(model));
    const parsed: Request = { path, model, body: fields };
    // On Bedrock, Claude Code first asks each model for one token, to learn which it may use.
    if (parsed.body.max_tokens === 1) {
      bill(probes);
      return send(response, dialect.complete({ say: '.' }, parsed));
    }
    if (sideAnswer?.model.test(model)) {
      sideRequests.push(body);
      return respond(response, dialect, sideAnswer.answer, parsed);
    }
    requests.push(body);
    const pod = request.socket.remoteAddress;
    askedBy?.set(pod, (askedBy.get(pod) ?? 0) + 1);
    const answer = answers[Math.min(askedBy?.get(pod) ?? requests.length, answers.length) - 1];
    models.push(model);
    times.push(Date.now());
    respond(response, dialect, answer, parsed);
  });
  // Codex tries a WebSocket first, and turns to HTTP at once on this status.
  server.on('upgrade', (_request, socket) => {
    socket.end('HTTP/1.1 426 Upgrade Required\r\ncontent-length: 0\r\n\r\n');
  });
  const { url, close } = await listenOn(server, host);

  return {
    url,
    reset,
    /** The bodies of the requests for a completion since the last `answerWith`. */
    requests,
    /** The model of each request for a completion so far. */
    models,
    /** Every request so far, for a completion or not. */
    calls,
    /** When each request for a completion came. */
    times,
    /** The tokens of every completion so far, counted as a run's usage counts them. */
    served,
    /** The same for the requests for one token, which Claude Code leaves out of its own usage. */
    probes,
    /** From the first request for a completion to the last. */
    secondsAsked: () => Math.round((Math.max(...times) - Math.min(...times)) / 1000),
    /** One answer for each request. The last is repeated. */
    answerWith(...next: Answer[]) {
      answers = next;
      askedBy = undefined;
      requests.length = 0;
    },
    /** The same, but each pod gets these answers from the first. */
    answerEachPodWith(...next: Answer[]) {
      answers = next;
      askedBy = new Map();
      requests.length = 0;
    },
    /** Requests for such a model always get this answer. Gives the list of their bodies. */
    answerOnTheSide(model: RegExp, answer: Answer) {
      sideAnswer = { model, answer };
      return sideRequests;
    },
    close,
  };
}

/** Whether a request to the provider holds this text, unchanged. */
export const mentions = (request: string, text: string) =>
  request.includes(JSON.stringify(text).slice(1, -1));
