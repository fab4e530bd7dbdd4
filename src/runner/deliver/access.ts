// Turns the delivery's Secret into a credential for the repository's own host, and a client of its forge.
import { addressOf, forgeOf, type ForgeName } from '../../api/delivery.js';
import type { Credential } from '../../api/repository-url.js';
import { DELIVERY_VARIABLES } from '../../api/runner/delivery.js';
import { credentialsFor } from '../clone/credentials.js';
import { Secrets } from '../secrets.js';
import { DeliveryFault } from './fault.js';
import type { Connection, Forge } from './forges/forge.js';
import { gitHub, tokenOfApp } from './forges/github.js';
import { gitLab } from './forges/gitlab.js';
import type { Job } from './job.js';

const CLIENTS: Record<ForgeName, (connection: Connection, token: string) => Forge> = {
  GitHub: gitHub,
  GitLab: gitLab,
};

export interface Secret {
  credentials: string;
  appId: string;
  privateKey: string;
}

export function secretIn(env: NodeJS.ProcessEnv): Secret {
  const value = (key: string) => env[DELIVERY_VARIABLES.secret + key]?.trim() ?? '';
  return {
    credentials: value('credentials'),
    appId: value('app-id'),
    privateKey: value('private-key'),
  };
}

const tokenOf = ({ username, password }: Credential) => password || username;

export const masksOf = ({ credentials, privateKey }: Secret): Secrets =>
  new Secrets([privateKey, ...credentialsFor('', credentials).map(tokenOf)]);

async function credentialOf(
  { credentials, appId, privateKey }: Secret,
  connection: Connection,
  forge: ForgeName | undefined,
): Promise<Credential> {
  const { origin } = connection.address;
  const hasApp = appId !== '' && privateKey !== '';
  if (hasApp && forge === 'GitHub') {
    const password = await tokenOfApp(connection, appId, privateKey);
    return { origin, username: 'x-access-token', password };
  }
  const found = credentialsFor('', credentials).find((one) => one.origin === origin);
  if (found) return found;
  throw hasApp || credentials !== ''
    ? new DeliveryFault('NoCredentialForHost', `The Secret has no credential for ${origin}.`)
    : new DeliveryFault(
        'SecretIncomplete',
        'The Secret has neither credentials, nor app-id with private-key.',
      );
}

export interface Access {
  credential: Credential;
  /** Absent if the branch is to go alone. */
  forge?: Forge;
}

export async function signIn({ plan, url, signal }: Job, secret: Secret): Promise<Access> {
  const address = addressOf(url);
  if (!address)
    throw new DeliveryFault('DeliveryError', 'The repository has no http or https URL.');
  const name = forgeOf(url, plan.deliver);
  const connection = { address, signal };
  const credential = await credentialOf(secret, connection, name);
  if (name === undefined || plan.deliver.pullRequest === 'None') return { credential };
  return { credential, forge: CLIENTS[name](connection, tokenOf(credential)) };
}
