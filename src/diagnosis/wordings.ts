// How providers word each cause. The patterns see `toWords` of a message.
import { HOUR, MINUTE } from '../api/time.js';
import type { WordedCause } from './refusal-cause.js';
import { anyOf } from './pattern.js';

const SPENT =
  /\b(?:hit|reached|exceed(?:s|ed)?|exhausted|used (?:up|all)|out of|too many|depleted|limited|429)\b/;

/** The first that matches wins, so what is particular stands before what it is often dressed as. */
export const WORDINGS: WordedCause[] = [
  {
    rule: 'request-too-large',
    family: 'Rejected',
    wording: anyOf(
      /\brequest (?:body )?too large\b|\b(?:prompt|input|conversation|image|pdf) (?:is |was )?too (?:long|large)/,
      /\bmaximum (?:context|prompt) length|\bcontext (?:length|window|limit|size) (?:is |was |has been )?(?:exceeded|overflow)/,
      /\b(?:exceed(?:s|ed)?|out of room in|too (?:long|large) for) .{0,40}?\bcontext (?:length|window|limit|size)/,
      /\b(?:input|prompt) token count .{0,30}?exceeds|\bexceeded model token limit|\btoo large for model/,
    ),
  },
  {
    rule: 'plan-limit',
    family: 'Quota',
    wording: anyOf(
      /\bout of (?:\w+ )?(?:usage|credits|messages)\b.{0,40}?\b(?:resets?|until|renews?)\b/,
      /\b(?:monthly|weekly|daily) (?:included |free )?credits\b.{0,20}?\b(?:exhausted|used)|\b(?:exceeded|depleted|used all) .{0,10}?(?:monthly|weekly|daily) (?:included |free )?credits/,
    ),
  },
  {
    rule: 'no-credit',
    family: 'Billing',
    wording: anyOf(
      /\b(?:insufficient|not enough|out of|no|no remaining|requires more) (?:\w+ )?(?:credits?|balance|funds)\b/,
      /\b(?:credits?|balance) (?:\w+ ){0,2}(?:too low|depleted|exhausted|insufficient|not enough|run out)/,
      /\bused all (?:\w+ ){0,2}credits|\bhave any credits|\bcredit limit (?:exceeded|reached)|\bout of (?:extra )?usage/,
      /\b(?:extra usage|credits) (?:is |are )?required|(?:\brequires|n't include) (?:extra )?usage|\busage allocation has been disabled|\bwith your [\w ]{1,12} plan, upgrade to/,
      /\bbilling (?:hard limit|not active|error|disabled|to be enabled|is not enabled)|\barrearage|\bin good standing/,
      /\baccount is not active.{0,30}billing|\b(?:add|purchase|buy) funds\b|\bplease enable billing/,
      /\b(?:subscription|plan|package|trial) (?:has )?expired|\bunpaid invoice|\bno payment method|\bpayment is (?:past due|overdue)|余额不足|欠费/,
    ),
  },
  {
    rule: 'server-throttle',
    family: 'Capacity',
    wording:
      /\bnot your usage limit|\brate limited upstream|\bno (?:healthy )?deployments available/,
  },
  {
    rule: 'long-window',
    family: 'Quota',
    wording: anyOf(
      /(?:\bper |\bby |\/ ?)(?:day|week|month|86400s)\b|\b[rt]pd\b|\bfor (?:(?:this|the) (?:month|week|day)|today)\b/,
      /\b(?:daily|weekly|monthly|\d{1,2} ?(?:hours?|h|day|week|month)) (?:[\w']+ ){0,3}(?:limit|quota|allowance|allocation|cap|budget)/,
    ),
    and: SPENT,
  },
  {
    rule: 'short-window',
    family: 'RateLimit',
    wording:
      /(?:\bper |\/ ?)(?:min(?:ute)?|sec(?:ond)?|hour|60s)\b|\b[io]?[rt]pm\b|\bconcurren(?:t|cy)\b/,
    and: anyOf(
      /\b(?:limit|quota)s?\b.{0,200}?\b(?:exceeded|reached|exhausted|hit)\b|\b(?:exceed\w{0,3}|reached|hit)\b.{0,200}?\b(?:limit|quota)/,
      /\b(?:limited|429|too many (?:concurrent|requests)|max [rt]pm)\b/,
    ),
  },
  {
    // However it asks for money, what comes back by itself is no empty account.
    rule: 'quota',
    family: 'Quota',
    wording: /\b(?:quota|allowance|budget)\b.{0,80}?\b(?:resets?|renews?) (?:at|in|on) /,
    and: /\b(?:used|exceeded|exhausted|reached)\b/,
    quotaFrom: 5 * MINUTE,
    onlyInError: true,
  },
  {
    rule: 'no-credit',
    family: 'Billing',
    wording:
      /\binsufficient quota|\bcheck your plan and billing|\bbudget has been exceeded|\bexceeded budget|\bkey limit exceeded/,
  },
  {
    rule: 'plan-limit',
    family: 'Quota',
    wording: anyOf(
      /\b(?:usage|plan|subscription|session(?: rate)?|spend(?:ing)?|premium requests?|free requests?|messages?) (?:limits?|cap|quota|allowance)\b/,
      /\b(?:hit|reached) your (?:(?!rate)[\w.']+ ){0,3}(?:limit|budget|allowance)\b|\blimit reached\W{1,4}(?:resets|contact (?:an|your) admin)\b/,
      /\bfree (?:usage|tier) (?:exceeded|exhausted)|\bmaximum billing reached/,
    ),
    and: SPENT,
  },
  {
    rule: 'cooldown',
    family: 'Capacity',
    wording: /\b(?:credentials|accounts|keys) .{0,60}?cooling down|\b(?:model|is in) cooldown/,
    quotaFrom: HOUR,
  },
  {
    rule: 'capacity-reset',
    family: 'Capacity',
    wording: /\bcapacity (?:may |will |should )?(?:resets?|returns?|be back)\b/,
  },
  {
    rule: 'overloaded',
    family: 'Capacity',
    wording: anyOf(
      /(?<!\w )overloaded\b(?! \w)|\b(?:is|are|currently|temporarily|\d{3}|or|api|server|model|engine|provider) overloaded|\boverloaded error/,
      /\b(?:at|over|no|out of|insufficient) capacity\b|\bcapacity (?:\S+ ){0,4}(?:exceeded|exhausted|unavailable|denied|denial|reached|constraints?)/,
      /\bexperiencing (?:\w+ )?(?:high|heavy) (?:demand|load|traffic)|\bunder (?:high|heavy) load|\bservers? (?:is |are )?(?:too )?busy/,
      /\bprocessing too many requests|\bresources? unavailable|\binsufficient resources/,
    ),
  },
  {
    rule: 'quota',
    family: 'Quota',
    wording:
      /\bquota (?:\w+ ){0,2}(?:exceeded|exhausted|reached|used up)|\b(?:no|out of|(?:exceeded|exhausted) (?:\w+ ){1,2})\s?quota\b/,
    quotaFrom: 5 * MINUTE,
    onlyInError: true,
  },
  {
    rule: 'content-policy',
    family: 'Rejected',
    wording: anyOf(
      /\b(?:content (?:management |filtering )?|usage |cyber |bio )polic(?:y|ies)\b|\bcontent filter|\bpolicy violation|\bfor safety reasons/,
      /\b(?:content|input|prompt|request) (?:was|has been) flagged|\b(?:blocked|ended) (?:due to|for|by) (?:\w+ )?(?:safety|recitation|policy)|\bsafeguards flagged/,
    ),
    onlyInError: true,
  },
  {
    rule: 'bad-credential',
    family: 'Auth',
    wording: anyOf(
      /\b(?:invalid|incorrect|missing|no|expired|revoked|wrong) (?:x )?api ?key|\bapi ?key (?:\w+ ){0,3}(?:not valid|invalid|expired|missing|not set|not found|revoked|leaked)/,
      /\bapi ?key\b.{0,30}?\b(?:must be set|is required)|\bmissing .{0,50}?\bapi ?key\b|\b(?:not resolve|no) authentication|\bnot load (?:\w+ ){0,2}credentials/,
      /\bauthentication (?:error|failed|fails|required)|\bfailed to authenticate|\bunauthenticated|\bnot (?:logged|signed) in|\brun \/login|\b(?:log|sign) in again/,
      /\b(?:token|session|credentials?) (?:\w+ ){0,6}(?:expired|revoked|invalid|refreshed)\b|\binvalid (?:bearer token|grant|credentials)/,
      /\b(?:organization|account) (?:has been|is) (?:disabled|deactivated|suspended|on hold)|\baccess denied exception|\bpermission denied error|\bstatus: permission denied/,
    ),
    onlyInError: true,
  },
  {
    rule: 'unknown-model',
    family: 'Rejected',
    wording: anyOf(
      /\bmodel\b.{0,80}?\b(?:not found|not exist|not supported|decommissioned|been (?:deprecated|retired))/,
      /\b(?:unknown|invalid|unsupported|not a valid) model\b|\baccess to (?:the )?model\b|\bmodel identifier is invalid|\bno endpoints found/,
      /\b(?:serve|available in|supported in) your (?:region|country)/,
    ),
    onlyInError: true,
  },
  {
    rule: 'bad-credential',
    family: 'Auth',
    wording:
      /\b(?:account|organization) (?:does not have access|has disabled)|\bonly (?:be used from|authorized for)/,
    onlyInError: true,
  },
  {
    rule: 'rate-limit',
    family: 'RateLimit',
    wording: anyOf(
      /\brate ?limit(?:ed\b|s? (?:\w+ ){0,2}(?:exceeded|reached|hit)\b| ?(?:error|exception))/,
      /\b(?:hit|reached|exceed(?:ed|s)?) (?:[\w']+ ){0,4}rate limit|\b(?:type|code|error|reason)\W{1,4}rate limit(?! ?\w)/,
      /\btoo many (?:requests|tokens,)|\bthrottl(?:ed\b(?![=:] ?\d)|ing ?exception)|\bresources? (?:has been )?exhausted(?!.{0,20}\b(?:oom|memory|message))/,
    ),
    vague: true,
  },
  {
    rule: 'provider-down',
    family: 'Capacity',
    wording: anyOf(
      /\b(?:service|temporarily|currently|provider|model) ?(?:is )?unavailable|\binternal server (?:error|exception)|\bserver (?:had an )?error\b/,
      /\bbad gateway|\bgateway time ?out|\bno healthy upstream|\bupstream (?:connect )?error|\bmodel (?:timeout|(?:stream )?error) ?exception|\bmodel (?:not ready|is (?:currently )?loading)/,
      /\b(?:type|code|error)\W{1,4}capacity\b|\berror occurred while processing your request|\btransient api error|\bstatus: (?:internal|unavailable)\b/,
    ),
    onlyInError: true,
  },
];
