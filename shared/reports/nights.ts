import { refuse } from '../base/refusal.ts';
import { series } from '../base/words.ts';
import {
  byesOf,
  fixtureName,
  forcesAt,
  gamesOf,
  gamesToPlay,
  nightKey,
  nightName,
  stakesIn,
  type Game,
} from '../model/fixtures.ts';
import { termNamed } from '../model/glossary.ts';
import { awardsOf, leadersOf, type Honour } from '../model/honours.ts';
import { bonusText } from '../model/night-facts.ts';
import type { Night } from '../model/nights.ts';
import { playerOf, type World } from '../model/state.ts';
import { briefingOf, resultText } from '../planning/game-text.ts';
import { filled, joined, labelled, list, paragraph, section, type Block, type Report, type Text } from './model.ts';
import { missionBriefing, missionsOpenTo, type Subject } from './particulars.ts';
import { mapBlocks } from './places.ts';
import { termLine } from './reminders.ts';

function sidesOf(world: World, game: Game): Text {
  const sides = forcesAt(world, game).map(({ name, player }): Text => {
    return [{ strong: name }, ' ', { faint: playerOf(world, player).name }];
  });
  return joined(sides, ' v ');
}

function byesOn(world: World, night: Night): Block[] {
  const names = series(byesOf(world, night).map(({ name }) => name));
  return names ? [{ kind: 'heading', text: `Sitting out: ${names}` }] : [];
}

/** The scenario's reminder, and each mission that one of these forces could play against another. */
function missionsAt(world: World, game: Game): Text[] {
  const { rules } = world.campaign;
  const open = (game.meeting ? [] : forcesAt(world, game))
    .flatMap((force) => missionsOpenTo(world, force))
    .filter(({ matter: { against } }) => !against || game.forces.includes(against.force ?? ''));
  const scenario = game.scenario && termLine(rules, termNamed(rules, game.scenario, ['scenarios', 'glossary']));
  return filled(scenario, ...open.map((one) => missionBriefing(world, one)));
}

function tableOf(world: World, game: Game): Block[] {
  const players = forcesAt(world, game).map(({ player }) => playerOf(world, player).name);
  return section(
    { text: `${game.table}. ${fixtureName(world, game)}`, aside: players.join(' v ') },
    ...briefingOf(world, game).map((sentence) => paragraph(sentence)),
    ...missionsAt(world, game).map((line) => paragraph(...line)),
    paragraph({ faint: game.why }),
    paragraph(...labelled('Result', game.meeting ? resultText(world, game.meeting) : [{ blank: 'line' }])),
  );
}

/** The sheet for the club's door: a night's tables, with room to write each result. */
export function fixturesReport(world: World, wanted?: string): Report {
  const { name, nights } = world.campaign;
  const night =
    nights.findLast((night) => !wanted || nightKey(night) === wanted) ?? refuse('No games are planned for that night.');
  const games = gamesOf(world, night);
  const tables = games.flatMap((game) => tableOf(world, game));
  const stakes = stakesIn(games);
  const blocks = [
    ...tables,
    ...byesOn(world, night),
    ...section('The stakes', ...(stakes.length > 0 ? mapBlocks(world, stakes) : [])),
  ];
  return { title: name, what: 'Fixtures', setting: nightName(night), blocks };
}

/** The fixtures that are still to be played, and the challenges that wait for a night. */
export function nextGames({ world }: Pick<Subject, 'world'>): Block[] {
  const games = gamesToPlay(world);
  const fixtures = games.map((game) =>
    joined([sidesOf(world, game), [briefingOf(world, game).join(' ')].filter(Boolean)]),
  );
  const challenges = world.campaign.challenges
    .filter(({ from, to }) => !games.some(({ forces }) => forces.includes(from) && forces.includes(to)))
    .map(({ from, to }) => {
      const names = forcesAt(world, { forces: [from, to] }).map(({ name }): Text => [{ strong: name }]);
      return joined(names, ' has challenged ');
    });
  const aside = games[0] && nightName(games[0].night);
  return section({ text: 'Next games', aside }, list([...fixtures, ...challenges]));
}

const honourLine = ({ title, holders, detail }: Honour): Text =>
  joined([labelled(title, holders), detail && [{ faint: detail }]]);

/** The club's awards and bonus points. The running leaders come with them, for a club that keeps either. */
export function merits({ world }: Pick<Subject, 'world'>): Block[] {
  const { awards, bonuses } = world.campaign;
  if (awards.length + bonuses.length === 0) return [];
  return [
    ...section('Awards and leaders', list([...awardsOf(world), ...leadersOf(world)].map(honourLine))),
    ...section('Bonus points', list(bonuses.map((bonus) => [bonusText(world, bonus)]))),
  ];
}
