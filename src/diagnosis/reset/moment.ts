// Reads a date, a clock time or both, in the ways that tools print them, and finds the instant meant.
import { Temporal } from 'temporal-polyfill';
import { DAY, HOUR, type Instant } from '../../api/time.js';
import { containerZone, readZone } from './zone.js';

/** What a format is known to mean when it leaves something out. */
export interface ClockHabits {
  zone?: string;
  /** A time with no date is today's, never tomorrow's. */
  sameDay?: boolean;
}

export interface Setting extends ClockHabits {
  printed: Instant;
  /** The container's `TZ`. */
  tz?: string;
}

type Fields = Partial<Record<string, string>>;

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const WEEKDAYS = 'mon tue wed thu fri sat sun'.split(' ');
const MONTH = `(?<monthName>${MONTHS.join('|')})[a-z]{0,6}\\.?`;
const WEEKDAY = `(?<weekday>${WEEKDAYS.join('|')})(?:[a-z]{0,3}day)?\\b`;
const DAY_OF_MONTH = String.raw`(?<day>\d{1,2})(?:st|nd|rd|th)?\b`;
const YEAR = String.raw`(?:(?:, ?| )(?<year>\d{4})\b)?`;

const DATES = [
  String.raw`(?<year>\d{4})[-/](?<month>\d\d?)[-/](?<day>\d\d?)`,
  String.raw`(?<month>\d\d?)/(?<day>\d\d?)/(?<year>\d{4})`,
  String.raw`(?<month>\d\d)[-/](?<day>\d\d)(?![\w/-])`,
  `(?:${WEEKDAY},? )?${MONTH} ${DAY_OF_MONTH}${YEAR}`,
  `(?:${WEEKDAY},? )?${DAY_OF_MONTH} ${MONTH}${YEAR}`,
  WEEKDAY,
  '(?<nearDay>today|tomorrow)',
].map((date) => new RegExp(`^,? ?(?:on )?${date}`, 'i'));

const CLOCK =
  /^(?:T|,? ?(?:at )?)(?:(?<named>midnight|noon)|(?<hour>\d\d?)(?=:\d\d| ?[ap]\.?m\b)(?::(?<minute>\d\d)(?::(?<second>\d\d(?:\.\d+)?))?)?(?: ?(?<half>[ap])\.?m\b)?)/i;

/** The moment that `text` begins with. Nothing if there is none, or if it cannot exist. */
export function readMoment(text: string, setting: Setting) {
  let rest = text;
  const take = (patterns: RegExp[]): Fields | undefined => {
    for (const pattern of patterns) {
      const match = pattern.exec(rest);
      if (!match) continue;
      rest = rest.slice(match[0].length);
      return match.groups;
    }
    return undefined;
  };
  const dateFirst = take(DATES);
  const clock = take([CLOCK]);
  // A clock time that we cannot read must not turn into that day's midnight.
  if (!clock && (!dateFirst || /^(?:T|,? (?:at )?)\d/.test(rest))) return undefined;
  const zoneFirst = readZone(rest);
  const date = dateFirst ?? take(DATES) ?? {};
  const zone = zoneFirst ?? readZone(rest) ?? setting.zone ?? containerZone(setting.tz);

  try {
    const time = resolve(date, timeOfDay(clock ?? {}), zone, setting);
    const cutToMinute = clock !== undefined && clock.second === undefined;
    return time === undefined ? undefined : { time, cutToMinute };
  } catch {
    // Temporal refuses 30 February, 25 o'clock and zones that do not exist.
    return undefined;
  }
}

function timeOfDay({ named, hour = '0', minute = '0', second = '0', half }: Fields) {
  if (named) return new Temporal.PlainTime(named.toLowerCase() === 'noon' ? 12 : 0);
  if (half && Number(hour) > 12) throw new RangeError('not an hour of a half day');
  const afternoon = half?.toLowerCase() === 'p' ? 12 : 0;
  const millisecond = Math.floor(Number(second) * 1000 + 1e-6);
  return new Temporal.PlainTime(
    half ? (Number(hour) % 12) + afternoon : Number(hour),
    Number(minute),
    Math.floor(millisecond / 1000),
    millisecond % 1000,
  );
}

function resolve(date: Fields, clock: Temporal.PlainTime, zone: string, setting: Setting) {
  const { printed } = setting;
  const today = Temporal.Instant.fromEpochMilliseconds(Math.floor(printed))
    .toZonedDateTimeISO(zone)
    .toPlainDate();

  for (const day of possibleDays(date, today, setting)) {
    const local = day.toPlainDateTime(clock);
    const first = local.toZonedDateTime(zone).epochMilliseconds;
    if (first >= printed) return first;
    if (first < printed - DAY) continue;
    // Where the clocks go back, the same time comes round again.
    const again = local.toZonedDateTime(zone, { disambiguation: 'later' }).epochMilliseconds;
    if (again >= printed) return again;
    // A time that has only just passed does not mean tomorrow or next week.
    if (again > printed - HOUR) return undefined;
  }
  return undefined;
}

/** The days that `date` may stand for, earliest first. */
function possibleDays(date: Fields, today: Temporal.PlainDate, { sameDay }: Setting) {
  const fromToday = (...offsets: number[]) => offsets.map((days) => today.add({ days }));
  if (date.day) return [calendarDay(date, today)];
  if (date.nearDay) return fromToday(date.nearDay.toLowerCase() === 'today' ? 0 : 1);
  if (date.weekday) {
    const ahead = (WEEKDAYS.indexOf(date.weekday.toLowerCase()) + 8 - today.dayOfWeek) % 7;
    return fromToday(ahead - 7, ahead, ahead + 7);
  }
  return sameDay ? fromToday(0) : fromToday(-1, 0, 1);
}

function calendarDay({ year, month, monthName = '', day }: Fields, today: Temporal.PlainDate) {
  const number = month ? Number(month) : MONTHS.indexOf(monthName.toLowerCase()) + 1;
  // With no year, the nearest is meant: January seen from December is next year's.
  const nearestYear = today.year + Math.round((today.month - number) / 12);
  return new Temporal.PlainDate(year ? Number(year) : nearestYear, number, Number(day));
}
