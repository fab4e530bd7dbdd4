// Reads git credentials, from lines as in git's credential store and from a repository's URL.
import { splitURL, type Credential } from '../../api/repository-url.js';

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
