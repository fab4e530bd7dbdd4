// Reads git credentials, from lines as in git's credential store and from a repository's URL.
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

/** git uses the first that names the host. */
export function credentialsFor(url: string, lines = ''): Credential[] {
  const stored = lines.split(/[\r\n]+/).flatMap((line) => splitURL(line.trim()).credential ?? []);
  const own = splitURL(url).credential;
  if (!own) return stored;
  if (own.password !== undefined) return [own, ...stored];
  // A name alone either chooses among the stored ones, or is itself a token.
  const chosen = stored.filter(({ username }) => username === own.username);
  return [...chosen, ...stored, own];
}
