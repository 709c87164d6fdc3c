import { describe, expect, test } from 'vitest';
import { muster } from '../../../../scripts/play/list-moves.ts';
import { battle, byHand, deed, force, recruit } from '../../../../scripts/play/moves.ts';
import { readReminders, remindersFrom, withReminders } from '../../../../shared/editing/reminders.ts';
import { reminderLine, termNamed } from '../../../../shared/model/glossary.ts';
import { clashes, editsBetween, withEdits } from '../../../../shared/model/rule-edits.ts';
import { fixturesReport } from '../../../../shared/reports/nights.ts';
import { reportOf } from '../../../../shared/reports/report.ts';
import { htmlOf } from '../../../../shared/reports/writers/html.ts';
import { builtInRules } from '../../../../shared/rulesets/index.ts';
import { basedOnItself } from '../../../../shared/rulesets/revisions.ts';
import { editsToUpdate } from '../../../../shared/rulesets/update.ts';
import { Game } from '../../support/game.ts';
import { plan } from '../../support/nights.ts';
import { band, REFERENCE, rules } from '../../support/warbands.ts';
import { readHtml } from './readers.ts';

const read = (game, kind) => readHtml(htmlOf(reportOf(game.history, { kind }))).text;
const times = (text, phrase) => text.split(phrase).length - 1;
const pasted = (before, text) => withReminders(before, readReminders(before, text));
const line = (rules, name, kind) => reminderLine(rules, termNamed(rules, name, [kind]));

function paste(game, text) {
  const before = game.state.campaign.rules;
  return game.play(deed({ kind: 'campaign', ruleEdits: editsBetween(before, pasted(before, text)) }));
}

test('a reworded skill reaches whoever had it already and whoever learns it later', () => {
  const dodge = (name) => byHand(name, 'addMark', 'Skill', { Detail: 'Dodge' });
  const game = paste(band().play(dodge('Chief')), 'Dodge: Ducks on 4+').play(dodge('Second'));
  const counts = ['force', 'cards', 'pocket'].map((kind) => [kind, times(read(game, kind), 'Dodge: Ducks on 4+')]);
  expect(Object.fromEntries(counts)).toEqual({ force: 1, cards: 2, pocket: 1 });
  expect(read(game, 'force')).not.toContain('cancels a missile hit');
});

test('the sheet has each profile and reminder once, and only those that the warband needs', () => {
  const text = read(Game.of(rules, muster('Band', 'Pat', 'Reikland', REFERENCE)), 'force');
  expect(text).toContain('Pistol 6" 4 −2 Prepare shot, Hand-to-hand');
  expect({ parry: times(text, 'Parry:'), fear: times(text, 'Fear'), strips: times(text, 'Serious Injuries') }).toEqual({
    parry: 1,
    fear: 0,
    strips: 1,
  });
});

test('gear that was only ever typed gets its reminder by name, however that is spelt', () => {
  const game = Game.of(builtInRules('crusade-of-vengeance'), force('Reds', 'Ann'));
  game.play(recruit('Reds', 'Ajax', { stats: '5 4 4 4 3 4 3 9 3+', items: 'Power fists' }));
  expect(read(paste(game, 'power fist\tDouble S; strikes last'), 'cards')).toContain(
    'power fist: Double S; strikes last',
  );
});

describe('the reference', () => {
  test('of Crusade of Vengeance has its three missions, and a fixture briefs the rescue that it could be', () => {
    const game = Game.of(builtInRules('crusade-of-vengeance'), force('Reds', 'Ann'), force('Blues', 'Bo'));
    expect(read(game, 'rules')).toMatch(
      /Mission 1: [^:]*fortified.*Mission 2: [^:]*forward base.*Mission 3: [^:]*in transit/,
    );
    game.play(recruit('Reds', 'Ajax', { stats: '5 4 4 4 3 4 3 9 3+' }));
    game.play(battle({ win: ['Blues'], loss: ['Reds'], fell: { Ajax: [44, 3] } }));
    game.play(plan());
    expect(readHtml(htmlOf(fixturesReport(game.state))).text).toMatch(/The rescue of Ajax: .*in transit/);
  });

  test('of Mousillon has the knight, and a Feat that the club has filled in once', () => {
    const text = read(paste(Game.of(builtInRules('mousillon')), 'Lancer: Our reading'), 'rules');
    expect(text).toMatch(/The knight, mounted 4 4 4 4 4 1 4 3 8 .*Barded warhorse, shield, full armour and lance/);
    expect(text).toContain('Lancer: Our reading');
  });
});

describe('a paste', () => {
  test.each([
    ['Pit Fighter: x', 'Write “Pit Fighter (skill)” or “Pit Fighter (type)”'],
    ['Dodge: x\n\ndodge: y', 'Line 3: “dodge” is on an earlier line too.'],
    ['Dodge', 'Line 1 needs a name, a colon and a reminder.'],
  ])('of “%s” is refused', (text, why) => expect(() => readReminders(rules, text)).toThrow(why));

  test('can say which kind it means, and leaves a profile alone', () => {
    const after = pasted(rules, 'Pit Fighter (skill): Indoors: +1\r\nSword – Sharp');
    expect(line(after, 'Pit Fighter', 'skills')).toBe('Indoors: +1');
    expect(line(after, 'Sword', 'items')).toBe('Range Melee · S User · Parry · Sharp');
  });
});

test('a catalogue fills blanks, and neither overwrites a reminder nor picks between two of its own', () => {
  const before = builtInRules('mousillon');
  const definitions = ['Lancer', 'Dodge', 'Twice', 'Twice'].map((name, at) => ({ name, text: `Text ${at}` }));
  expect(remindersFrom(before, definitions).map(({ term }) => term.name)).toEqual(['Lancer']);
});

test('an update brings the game’s reminders without a question, and keeps the club’s own and its prices', () => {
  const bare = ({ text, profile, keywords, see, ...rule }) => rule;
  const skillLists = rules.skillLists.map((list) => ({ ...list, skills: list.skills.map(bare) }));
  const old = { ...rules, items: rules.items.map(bare), skillLists };
  const items = old.items.map((item) => (item.id === 'axe' ? { ...item, cost: 7 } : item));
  const ours = pasted({ ...old, items }, 'Dodge: Ours');
  const edits = editsToUpdate(ours, basedOnItself(old), rules);
  const after = withEdits(ours, edits);
  expect(edits.filter((edit) => clashes(ours, edit))).toEqual([]);
  expect(['Dodge', 'Sprint'].map((name) => line(after, name, 'skills'))).toEqual(['Ours', 'Runs and charges at 3×M']);
  expect(after.items.find(({ id }) => id === 'axe')).toMatchObject({ cost: 7, profile: expect.any(Array) });
});
