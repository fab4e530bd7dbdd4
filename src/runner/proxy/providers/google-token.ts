// Turns a credentials.json into access tokens.
import { createPrivateKey } from 'node:crypto';
import { z } from 'zod';
import { SECOND } from '../../../api/time.js';
import { parseObject } from '../../../diagnosis/log/json.js';
import { agentFor } from '../../../network/connection.js';
import { OwnRefusal } from './provider.js';

const SCOPE = 'https://www.googleapis.com/auth/cloud-platform';
const TIMEOUT = 30 * SECOND;

function isPrivateKey(pem: string): boolean {
  try {
    return createPrivateKey(pem).asymmetricKeyType === 'rsa';
  } catch {
    return false;
  }
}

const token_uri = z.url({ protocol: /^https?$/ }).default('https://oauth2.googleapis.com/token');

/** The other types would have the library run a program, or ask a metadata server. */
const credentialsSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('service_account'),
    client_email: z.string().min(1),
    private_key: z.string().refine(isPrivateKey),
    token_uri,
  }),
  z.object({
    type: z.literal('authorized_user'),
    client_id: z.string().min(1),
    client_secret: z.string().min(1),
    refresh_token: z.string().min(1),
    token_uri,
  }),
]);

async function clientFor(credentials: z.infer<typeof credentialsSchema>) {
  // The library takes memory that the other providers have no use for.
  const { JWT, UserRefreshClient } = await import('google-auth-library');
  const client =
    credentials.type === 'service_account' ? new JWT({ scopes: SCOPE }) : new UserRefreshClient();
  client.fromJSON(credentials);
  // Left alone, it ignores token_uri, retries, and reads HTTPS_PROXY by a rule of its own.
  const url = new URL(credentials.token_uri);
  client.transporter.defaults.agent = agentFor(url);
  client.transporter.interceptors.request.add({
    resolved: (request) =>
      Promise.resolve({
        ...request,
        url,
        retry: false,
        retryConfig: undefined,
        redirect: 'error',
        signal: AbortSignal.timeout(TIMEOUT),
      }),
  });
  return client;
}

/** OAuth's form of a refusal. Only the code is passed on, since other text could echo the request. */
const deniedSchema = z.object({
  response: z.object({
    status: z.literal([400, 401, 403]),
    data: z.object({ error: z.string().regex(/^[a-z_]{1,40}$/) }),
  }),
});

function refusalOf(error: unknown): OwnRefusal {
  const code = deniedSchema.safeParse(error).data?.response.data.error;
  return code
    ? new OwnRefusal(401, `Google refused the Secret's credentials.json (${code}).`)
    : new OwnRefusal(502, "agentrun's proxy could not get a token from Google's token service.");
}

/** The library keeps a token until it is about to expire. */
export function googleTokens(json: string): () => Promise<string> {
  const credentials = credentialsSchema.safeParse(parseObject(json)).data;
  let client: ReturnType<typeof clientFor> | undefined;
  return async () => {
    if (!credentials) {
      throw new OwnRefusal(
        401,
        "The Secret's credentials.json is neither a service account's key nor a user's credentials. For a workload identity, leave secretName out.",
      );
    }
    client ??= clientFor(credentials);
    const { token } = await (await client).getAccessToken().catch((error: unknown) => {
      throw refusalOf(error);
    });
    if (!token) throw refusalOf(undefined);
    return token;
  };
}
