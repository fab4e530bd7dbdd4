// A repository's URL may hold a credential, which only the clone may get.
import { unescape } from 'node:querystring';

export interface Credential {
  /** The protocol, host and port to which it may be sent. */
  origin: string;
  username: string;
  password?: string;
}

/** The second is for a password that was pasted with a slash in it. */
const FORMS = [
  /^(https?:\/\/)([^/]*)@([^/@]*)(.*)$/is,
  /^(https?:\/\/)([^/:]*:(?!\d+\/).*)@([^/@]*)(.*)$/is,
];

/** Splits a URL into the credential that it holds, if any, and the rest. */
export function splitURL(text: string): { url: string; credential?: Credential } {
  const readings = FORMS.flatMap((form) => {
    const [whole, protocol = '', user = '', host = '', path = ''] = form.exec(text) ?? [];
    return whole ? { user, url: `${protocol}${host}${path}` } : [];
  });
  const reading = readings.find(({ url }) => URL.canParse(url));
  if (!reading) return { url: readings.at(-1)?.url ?? text };
  const { user, url } = reading;
  const [username = '', ...rest] = user.split(':').map((part) => unescape(part));
  const password = rest.length > 0 ? rest.join(':') : undefined;
  return { url, credential: { origin: new URL(url).origin, username, password } };
}
