#!/usr/bin/env node
import { pipeline } from 'node:stream/promises';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { description, version } from '../../package.json';
import type { CasualtyOptions } from './casualty.ts';
import type { MergeOptions } from './merge.ts';
import type { ReadKind } from './read.ts';
import type { PairOptions } from './pair.ts';
import type { SheetOptions } from './sheet.ts';
import type { StartOptions } from './start.ts';

function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('A port is a number up to 65535.');
  return Number(text);
}

function wholeNumber(text: string): number {
  if (!/^[+−-]?\d{1,4}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text.replace('−', '-'));
}

/** For long output, which a reader such as `head` may stop early. */
async function print(text: string): Promise<void> {
  await pipeline([text], process.stdout).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

// Each action imports its own code, so that one command never pays for loading the others.
const program = new Command('muster-roll').description(description).version(version).enablePositionalOptions();

program
  .argument('[campaign]', 'a campaign file to open')
  .option('--data <folder>', "where the club's campaigns are kept")
  .option('--second-copy <folder>', 'from now on, keep backups in this folder too')
  .option('--browser', 'use the web browser instead of a desktop window')
  .option('--port <number>', 'use the browser, on this port of 127.0.0.1', portNumber)
  .option('--phones [address]', 'let phones on the Wi-Fi join the campaign, at this address of the laptop')
  .option('--no-open', "only print the browser's address")
  .action(async (campaign: string | undefined, options: StartOptions) =>
    (await import('./start.ts')).start(campaign, options),
  );

function casualtyCommand(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<rules>', 'a built-in game, or a rules file')
    .option('--role <id>', "the stand-in's role")
    .option('--modifier <n>', 'stands in for the modifier questions', wholeNumber)
    .option('--set <setting=value>', 'choose a setting', (pair: string, pairs: string[] = []) => [...pairs, pair])
    .option('--json', 'print JSON');
}

casualtyCommand('roll', 'roll for a casualty, and save nothing')
  .argument('[rolls...]', "each roll's faces, joined by commas. With none, it rolls for itself")
  .option('--lost', 'the character’s side lost the battle')
  .action(async (rules: string, rolls: string[], options: CasualtyOptions) =>
    console.log(await (await import('./roll.ts')).roll(rules, rolls, options)),
  );

casualtyCommand('odds', 'the odds on the first table that a casualty rolls on').action(
  async (rules: string, options: CasualtyOptions) =>
    console.log(await (await import('./odds.ts')).odds(rules, options)),
);

program
  .command('sheet')
  .description("a campaign's status sheet")
  .argument('<campaign>', 'a campaign file')
  .addOption(
    new Option('--format <format>').choices(['html', 'bbcode', 'markdown', 'csv', 'pocket', 'home']).default('html'),
  )
  .option('--at <moment>', 'as it stood then: battle:N, or start:N or end:N of a period')
  .option('--since <moment>', 'also show what has changed since then')
  .action(async (campaign: string, options: SheetOptions) =>
    print(await (await import('./sheet.ts')).sheet(campaign, options)),
  );

program
  .command('rules')
  .description("a campaign's present rules, as a rules file")
  .argument('<campaign>', 'a campaign file')
  .action(async (campaign: string) => print(await (await import('./rules.ts')).rules(campaign)));

program
  .command('lists')
  .description("a game's warband or army lists, as JSON")
  .argument('<rules>', 'a built-in game, or a rules file')
  .action(async (rules: string) => console.log(await (await import('./lists.ts')).lists(rules)));

program
  .command('merge')
  .description('compare two copies of a campaign, and merge them with the default answers')
  .argument('<campaign>', 'a campaign file')
  .argument('<other>', 'another copy of it')
  .option('--out <file>', 'save the merged campaign here. Without it, nothing is written')
  .option('--json', 'print JSON')
  .action(async (campaign: string, other: string, options: MergeOptions) =>
    console.log(await (await import('./merge.ts')).merge(campaign, other, options)),
  );

program
  .command('pair')
  .description("propose tonight's games, and save nothing")
  .argument('<campaign>', 'a campaign file')
  .option('--absent <player>', 'leave a player out', (name: string, names: string[] = []) => [...names, name])
  .option('--json', 'print JSON')
  .action(async (campaign: string, options: PairOptions) =>
    console.log(await (await import('./pair.ts')).pair(campaign, options)),
  );

program
  .command('check')
  .description('say whether a campaign or rules file is sound')
  .argument('<file>')
  .action(async (file: string) => console.log(await (await import('./check.ts')).check(file)));

program
  .command('read')
  .description('what an import would see, as JSON')
  .addArgument(new Argument('<kind>').choices(['roster', 'table', 'list']))
  .argument('<file>')
  .action(async (kind: ReadKind, file: string) => console.log(await (await import('./read.ts')).read(kind, file)));

// Not awaited: a command's chunk may import from this module, and would wait for it for ever.
program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
