// Any service can answer 429, and no list holds them all. So what we list is the words that name
// nothing, and every other word is taken as the name of something.

const PLAIN_WORDS = new Set(
  [
    // Grammar.
    'about after again all already am an and another any are as at be because been before being',
    'but by can cannot could did do does due during each eg for from had has have if in into is it',
    'its later less many may more much my no not now of off on once one only or other our out over',
    'per please re right so some sorry still than that the their then there this to too under',
    'until up us ve was we were when which while will with within would yet you your',
    // What any client says of a request that failed.
    'abort answer api attempt backend bad body call caught cause client code complete connect',
    'connection content continue critical data description detail encounter endpoint err error',
    'exception execute execution exit expect fail failure fatal fetch final found get give gave go',
    'got handle header help host http https id info information internal invalid issue json last',
    'level log main make made message method msg name network next non none null object occur',
    'occurred ok panic post problem process promise raise reach reason receive reject rejection',
    'remote reply req request res respond response result return run runtime running see send sent',
    'server service something start state status stop stream success successful support task text',
    'think thread throw title true false type unable uncaught undefined unexpected unhandled unknown',
    'unsuccessful upstream uri url value warn warning went wrong indicate check contact visit root',
    'accept additional anonymous ask async await become bit come command condition count crash',
    'date debug duration elapsed end finish given happen index io just keep large latency left',
    'milliseconds module must need new non notice operation outage payload persist possible quickly',
    'raw ready recover refuse seem serve should side since size source stderr stdout stopped total',
    'valid incorrect acceptable dependency entity forbidden required unauthorized disconnect downtime overflow trace traffic unrecoverable version what work',
    // What any service says of a limit.
    'account allow allowance available backoff back balance billing busy capacity concurrency',
    'concurrent credit current currently daily day delay demand deny denied down exceed exhaust',
    'free frequency frequent high hit hour hourly key limit load long max maximum min minute moment',
    'month monthly ms organization overload plan quota rate ratelimit reduce remain repeat reset',
    'resource resume retry retryable retriable sec second shortly short sleep slow',
    'soon temporarily temporary throttle tier time timeout today transient try unavailable',
    'upgrade usage use user wait week weekly window utc gmt pm few local healthy period number',
    'burst cap cool cooldown experience fast global heavy increase maintenance maximal peak policy',
    // What an agent is, and what it asks of a model.
    'agent ai app assistant batch chat claude cli codex completion embedding entrypoint gateway generate',
    'generation harness inference input invoke job loop model output prompt provider proxy query',
    'runner script session step token turn worker wrapper',
    'shared opus sonnet haiku pro plus team enterprise premium fable flash',
    // What any program's files are called.
    'bot cjs common dist helper mjs pipeline rb review src tool ts util',
    // What carries any request.
    'aiohttp axios com core curl envoy example faraday feign gaxios grpc guzzle html httpcore httpx',
    'ioexception java js ky lang lib localhost net nginx node okhttp py reqwest retrofit adapter rpc sdk system',
    'tenacity undici urllib web head center hr doctype www org mozilla developer docs',
    'mon tue wed thu fri sat sun jan feb mar apr jun jul aug sep oct nov dec',
  ].flatMap((words) => words.split(' ')),
);

function isPlain(word: string): boolean {
  if (word.length < 2 || PLAIN_WORDS.has(word)) return true;
  const stem = word.replace(/(?:i?e?[sd]|ing|ly)$/, '');
  return stem !== word && ['', 'e', 'y'].some((end) => PLAIN_WORDS.has(stem + end));
}

/** A number, a duration, an id or a version. A name may have a digit or two in it, as `s3` has. */
const NUMBERED =
  /^(?!(?![hv]\d|http|urllib|retrofit|rxjava|okhttp|utf|ipv)(?:[a-z]{1,8}\d[a-z]{0,8}|[a-z]{4,12}\d\d|\d(?!sec|min|hour|day|week|month)[a-z]{5,12})$).*\d/i;
/** Splits `HTTPStatusError` into its three words. */
const WORD = /\p{Lu}?\p{Ll}+\d?|\p{Lu}+(?!\p{Ll})\d?|\p{Lo}+/gu;

/** The words of `text` that name something, in order and as they were written. */
export function namesIn(text: string): string[] {
  return text
    .split(/[^\p{L}\d]+/u)
    .filter((token) => token !== '' && !NUMBERED.test(token.slice(0, 40)))
    .flatMap((token) => (isCompound(token.toLowerCase()) ? [] : (token.match(WORD) ?? [])))
    .filter((word) => !isPlain(word.toLowerCase()));
}

export const hasName = (text: string): boolean => namesIn(text).length > 0;

/** A name that is written with a capital letter, as a company's is. */
export const hasProperName = (text: string): boolean =>
  namesIn(text).some((name) => /^\p{Lu}\p{Ll}/u.test(name));

const MAX_COMPOUND = 32;

/** Plain words run together, as in `httpstatuserror`. Short words would add up to any name. */
function isCompound(token: string): boolean {
  if (isPlain(token)) return true;
  if (token.length > MAX_COMPOUND) return false;
  for (let end = 3; end <= token.length - 4; end++) {
    const head = token.slice(0, end);
    const isLongEnough = end > 3 || head === 'api' || head === 'too' || head === 'sdk';
    const rest = token.slice(end);
    if (isLongEnough && isPlain(head) && EXCEPTION_END.test(rest) && isCompound(rest)) {
      return true;
    }
  }
  return false;
}

const EXCEPTION_END = /(?:error|exception|requests|exhausted|unavailable|exceeded|code|delay)$/;
