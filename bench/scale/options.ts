import { Command, InvalidArgumentError, Option } from 'commander';

function count(text: string) {
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number, from 1 to 999999.');
}

export const options = new Command('npm run bench:scale --')
  .description('Measure the built controller. See docs/figures.md.')
  .option('--parked <runs>', 'the parked fleet on the stand-in API server', count, 10_000)
  .option('--real-parked <runs>', 'the parked fleet on the real API server', count, 1000)
  .option('--attempts <count>', 'attempts made against the real API server', count, 60)
  .option('--soak <count>', 'attempts made against the stand-in API server', count, 20_000)
  .option('--live <runs>', 'the larger of the two live fleets, on the stand-in', count, 10_000)
  .option('--setup <seconds>', "how long a live run's setup takes", count, 10)
  .option('--idle <seconds>', 'how long a fleet is watched while it waits', count, 60)
  .addOption(
    new Option(
      '--only <part>',
      'parked runs on one API server, or live runs, which need no cluster',
    ).choices(['real', 'stand-in', 'live']),
  )
  .parse()
  .opts();
