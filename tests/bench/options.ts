import { randomInt } from 'node:crypto';
import { Command, InvalidArgumentError, Option } from 'commander';
import { GAMES, type GameName } from './campaign/games.ts';
import { SIZES, type SizeName } from './campaign/generate.ts';

interface Options {
  seed: number;
  games: GameName[];
  sizes: SizeName[];
  only: string;
  repeats: number;
  keep?: string;
  generate?: true;
}

function wholeNumber(text: string) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(text);
}

const someOf = (flags: string, description: string, all: object, usual = Object.keys(all)) =>
  new Option(flags, description).choices(Object.keys(all)).default(usual);

export const options = new Command('npm run bench --')
  .option('--seed <number>', 'what the campaigns are generated from', wholeNumber, randomInt(1, 1_000_000))
  .addOption(someOf('--games <names...>', 'the games to time', GAMES))
  .addOption(someOf('--sizes <names...>', 'the sizes of club; tenfold is set beside usual', SIZES, ['usual', 'big']))
  .option('--only <pattern>', 'only the groups of rows whose names match', '')
  .option('--repeats <number>', 'how often each row is timed from cold; a warm one, twice more', wholeNumber, 3)
  .option('--keep <folder>', 'keep the generated campaigns there, and use any that are there')
  .option('--generate', 'with --keep: generate the campaigns, and time nothing')
  .parse()
  .opts<Options>();
