// How kinds of message are worded, whichever tool prints them. `causes.ts` has the providers' reasons.
import { readHttpStatus } from './http-status.js';
import { anyOf, startsWith } from './pattern.js';

const MIN_ANSWER_LENGTH = 40;

/** `openai.RateLimitError: …`, `RetryError [AI_RetryError]: …` */
export const EXCEPTION =
  /^(?:Uncaught |Caused by: |Exception in thread "\w+" |\w+ (?:exception|EXCEPTION)\. )?[\w.$]{0,120}(?:Error|Exception|Exhausted|Unavailable|Exceeded|Timeout|[a-z]{3}(?:error|exception)|[A-Z]{3}(?:ERROR|EXCEPTION))\w{0,20}(?: \[\w+\])?(?::|\(|$)/;

export const STATUS_LINE = /^(?:< )?HTTP\/[\d.]+ \d{3}\b/i;

/** Near the start of a message, this makes it a report of something that went wrong. */
export const ERROR_WORD =
  /^[✗✘✖×■❌]|^\d{3} [a-z]|^.{0,100}?(?:error|exception|\b(?:failed|failure|rejected|denied|refused)\b)/iu;

/** The client will try again by itself. The delay in such a notice is its own, and no reset. */
export const BACKOFF = anyOf(
  /(?<!before |not |stop |stopped |after |by )\b(?:retrying|reconnecting)\b/,
  /\b(?:will|going to|next) (?:retry|attempt|try again)\b|\b(?:backing off|trying again in)\b/,
  /\b(?:sleeping|waiting|pausing) (?:for |until )?\d|\bwaiting (?:for|before) (?:retry|the limit)/,
  /^retry attempt \d{1,3}$|\bretry(?: attempt)? #?\d{1,3}(?:\/| of )\d|\bretry in [\d.]{1,9} ?\w{1,7} \((?:attempt )?\d{1,3}\/\d/,
);

/** The agent means to go on without what failed. */
export const CARRIES_ON =
  /\b(?:falling back|fell back|(?:using|trying) (?:the )?(?:fallback|next|backup)|(?<!consider )switch(?:ing|ed(?: you)?) to|skipping|skipped|continuing|ignoring|(?<!exception )ignored|non-fatal)\b/i;

/** Belongs to the error beside it: headers, a body, advice. */
export const DETAIL = startsWith(
  /(?:< )?(?:[a-z]{1,20}(?:-[a-z0-9]{1,20}){1,8}|ratelimit): /,
  /(?:< )?(?:(?:response |error )?(?:headers|body|details?|message|code|type|status)|response|reason|cause|hint|date|etag|expires|link|pragma|server|via|vary|connection|request.?id|url|logs?|location|tip|help|docs) ?[:=]/,
  /please\b|for (?:more|further) (?:information|details)|(?:see|visit|learn more|to (?:learn more|continue))\b/,
  /(?:try again|retry (?:after|in)|upgrade (?:to|your)|(?:your \w+ will |\w{1,12} )?resets? (?:at|in|on|after))\b/,
  /\/[a-z-]{1,20} (?:for|to) |\(?https?:\/\/\S+$|\(request id|<\/?[a-z!]|, \w+ \{|\* quota exceeded/,
);

/** What a runtime prints around an uncaught error, and a spinner. */
export const RUNTIME_NOISE = startsWith(
  /node\.js v\d|node:internal\/|(?:file:\/\/)?\/\S+:\d+(?: |$)|\^+$|throw |triggerUncaughtException/,
  /during (?:handling of the above|task with name)|the above exception was|\+-[-+]/,
  /<$|[*{}] (?:\[\d+ bytes|connection #\d|closing connection)/,
  /goroutine \d|main\.\w+\(|(?:note: )?run with .?RUST_BACKTRACE|(?:stack )?backtrace(?::| omitted)|[}\])]+[,;]?$/,
  /[\u2800-\u28ff◐◓◑◒]|[|/\\-](?: \w+(?:\.\.\.|…))?$|(?:thinking|working|waiting)(?:\.\.\.|…)/,
);

/** The program says that it ends, or that a program which it ran has ended. */
export const END =
  /\b(?:exit(?:ed|ing)?|giving up|gave up|abort(?:ed|ing)|shut(?:ting)? ?down|terminat(?:ed|ing)|sigterm|killed|command failed|retries exhausted|(?:max(?:imum)?|all(?: \d+)?) (?:retries|(?:retry )?attempts)|after \d+ (?:attempts|retries|tries))\b|RetryError\b|\berror \d{1,2}$/i;

/** Shows that the model answered again. */
export const WORK = startsWith(
  /[●⏺] |[→←] (?:read|edit|write|list) |(?:i|i'm(?! sorry)|i'll|i've|let me(?! know)|let's|now i|next,? i) \w+[ ']|(?:applied edit|edited|editing|fixed|implemented|resumed|resuming|recovered)\b/,
  /.{0,200}?\b(?:retry|request|call|attempt(?: \d+)?|fallback|agent) succeeded/,
  /.{0,40}?\b(?:step(?! \d+: )|turn|iteration(?! \d+ (?:complete|ended|finished))) \d+\b(?!\/| of |.{0,80}\b(?:fail|error|exception|exit|limit|[45]\d\d\b))/,
);

/** Shows that a program went on. After an agent has given up, that program is its wrapper. */
export const PROGRESS = startsWith(
  /[✓✔✅] |\[[\w/-]{1,60} [0-9a-f]{7}\]|commit [0-9a-f]{7}|(?:applied|committed|added|created|pushed)\b|(?:task|run|work) (?:is )?(?:complete|done)/,
  /.{0,200}?(?:\b200 OK\b|\bHTTP(?:\/[\d.]+)? 20\d\b)|.{0,40}?\bstep \d+: (?!.{0,80}\b(?:fail|error|exception|exit|limit|[45]\d\d\b))/,
);

/** How a model's answer begins, unless it is about the run itself: a statement, a change, or Markdown. */
export const PROSE =
  /^(?!.*\b(?:no|not|agent|claude|run|job|logs?|again|limits?)\b)(?:(?:the|this|these|all|you|there|it|nothing|here)\b(?=[^:]{0,80}?\b(?:is|are|was|were|has|have|now|can|needs?|pass|\w+[^\Ws]s)\b)[^:]{12,}:?$|(?:updated|refactored|removed|renamed|replaced|reviewed|changed) |#{1,3} \w|\*\*\w)/i;

/**
 * A wrapper signs off in a few words, and a model says more of its work. But an error with no status
 * and no remedy could itself be the start of an answer, so after one of those a few words are enough.
 */
export function mayBeAnswer(text: string, error: string): boolean {
  const isSureError = readHttpStatus(error, true) !== undefined || error.includes('·');
  return PROSE.test(text) && (text.length >= MIN_ANSWER_LENGTH || !isSureError);
}

/** What a test runner prints, or a block of output that somebody shows. */
export const TEST_OUTPUT = anyOf(
  /^(?:```|=== RUN |-* ?Captured (?:std|log)|console\.(?:log|warn|error)\b(?!\()|--- (?:FAIL|PASS)|(?:FAIL|PASS)(?:$|\s+\S+[./]\S)|(?:FAILED|PASSED) \S+(?:::|\.py)|FAILED \(|(?:not )?ok \d|E {3})/,
  /^✕ [^:]*$|^[✕✖×] .{0,200}?[( ]\d[\d.]{0,12} ?ms\b/,
  /^(?:tests?(?: suites| files| result)?:? +(?:\d|FAILED)|=* ?\d+ (?:failed|failing|passed|passing)\b)/,
  /^all (?:\d+ )?(?:new )?tests pass|^(?:expected|received|actual|want|got):|^\S{1,200}(?:_test\.\w+|\.(?:test|spec)\.\w+|\/test_\w+\.py)\b|^test_\w+/,
  /^.{0,200}?\b(?:assert(?:ion\w*)?\b|expect\(|expected\b.{1,60}?\b(?:got|received|to (?:be(?! set)|equal))\b|, want \S)/,
);

/** A fault in the agent's own code, whatever words it happens to quote. */
export const PROGRAM_FAULT = anyOf(
  /^(?:Uncaught )?(?:Assertion|Key|Type|Name|Index|Attribute|Import|ModuleNotFound|Syntax|Reference|UnboundLocal|FileNotFound)Error\b(?!: (?:fetch failed|terminated|"could not resolve auth))/,
  // As compilers and linters report one.
  /^error\[E\d|^[\w./-]{1,200}\.\w{1,5}(?::\d+:\d+|\(\d+,\d+\))(?::| -) /,
);

/** Talk about an error, such as a model's summary or a prompt, and not the error itself. */
export const NARRATION = anyOf(
  /^(?:[-*•#>+"'`]|@@ |diff --git|\/\/|\d{1,2}[.)] )/,
  /^(?:our|we|here|that|note|summary|todo|add|fix|handle|implement|update[ds]?|test(?:ed|ing|s)?|handled|handling|refactored|documented|simulat\w+|mock\w*)\b/,
  /^.{0,200}?\b(?:(?:is|are|was|were) (?:now|no longer|retried|handled|caught|covered)|now (?:\w+s|return|retry)\b|handles|handler|retries (?:on|when)|returns|responds|answers|honou?rs|should|instead of|is what|is the (?:message|error)|means that)\b/,
  // A plain sentence that is not about the provider or the request, or an account of what is being done.
  /^(?:the|this|these|an?|each|every) (?!(?:\w+ )?(?:model|system|server|service|engine|api|provider|upstream|usage|quota|rate|limit|requests?|account|organization|token|prompt|input)\b)[^:{]*$/,
  /^(?:check|look|read|writ|review|add|fix|investigat|search|verify|inspect|examin|implement|updat|handl|document)ing [^:{]*$/,
  /^[^"`{:]{1,200} ["`][^"`]{0,40}(?:\b[45]\d\d\b|limit|overloaded|quota)/,
);

/** An agent reports the failure of a tool server, its disk or its own server as it does its provider's. */
export const LOCAL_FAILURE =
  /^[^{]{0,60}\b(?:MCP ?(?:server|client|error|startup|tool|failed)|disk quota|server error\. Check server logs)/i;

/** Some failure other than a provider's refusal. */
export const OTHER_FAILURE =
  /error|exception|\b(?:fail\w*|fatal|panic\w*|cannot|can't|(?:could|did|does) not|unable|missing|invalid|not found|no such|no space|denied|rejected|conflict|max(?:imum)?|exceed\w+|timed out|out of memory|segmentation)\b/i;

/** A program passes on what its child printed. */
export const AGENT_OUTPUT_FOLLOWS =
  /\b(?:agent|claude|codex|gemini|opencode|command|process|step|std(?:out|err))\b[^:]{0,80}: "?/gi;

/** What comes next is being shown, not said: "The job ended with:", or a command that prints a file. */
export const INTRODUCTION = /:$|^[+$] (?:cat|tail|head|grep|rg|sed|jq|kubectl logs) /;
