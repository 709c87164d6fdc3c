import type { NamedExpression } from '../../model/named-expression.ts';
import type { Field, MatterRule, Procedure, Way } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { add, call, figure, rollOn, set, when } from '../phrases.ts';
import { headsOf } from './fighters.ts';

const aboutFighter = (id: string, value: string, words: string): NamedExpression => ({
  id,
  takes: [{ name: 'who', type: 'Character' }],
  value,
  words,
});

export const actionExpressions: NamedExpression[] = [
  figure('wage', 15, 'Credits for working a territory', 'Actions'),
  figure('mostWorkers', 5, 'Fighters who can work, or one more for Orlock', 'Actions'),
  figure('trainingXp', 2, 'XP for training', 'Actions'),
  figure('bionicsPrice', 50, 'Price of bionics for one injury', 'Actions'),
  { id: 'workPlaces', value: "mostWorkers() + (force.is('orlock') ? 1 : 0)", words: 'the fighters who can work' },
  aboutFighter('needsEscort', 'size(who.matters.critical) > 0 && !who.acted && !who.escorted', '{who} needs an escort'),
  aboutFighter('needsBionics', "who.holds('injury') > 0 && !who.acted && !who.captive", '{who} can have bionics'),
];

export const actionFields: Field[] = [
  { id: 'acted', label: 'Has acted or been treated this cycle', on: 'character', type: 'tick', hidden: true },
  { id: 'escorted', label: 'Has a Medical Escort', on: 'character', type: 'tick', hidden: true },
  { id: 'workers', label: 'Fighters who have worked this cycle', on: 'force', type: 'number', hidden: true },
  headsOf('dying', 'Fighters who need an escort', 'needsEscort(fighter)'),
  headsOf('patients', 'Fighters who can have bionics', 'needsBionics(fighter)'),
];

export const visits = (points: string | number): Step[] => [set('postOpen', 'true'), add('tp', points)];

const forPatient = (label: string, where: string, ...steps: Step[]): Step => ({
  do: 'pick',
  from: 'members',
  as: 'patient',
  where: `patient.id != self.id && ${where}(patient)`,
  label,
  steps: [{ do: 'as', who: 'patient', steps: [set('acted', 'true'), ...steps] }],
});

const removal = (more: { label: string; none?: string }): Step => ({
  do: 'pick',
  from: 'marks',
  as: 'injury',
  where: "injury.is('injury')",
  ...more,
  steps: [add('credits', '-bionicsPrice()'), { do: 'unmark', which: 'injury' }, call('moreBionics')],
});

export const moreBionics: Procedure = {
  id: 'moreBionics',
  name: 'Bionics for a further injury',
  steps: [removal({ label: 'Another?', none: 'No more' })],
};

const action = ({ steps, ...way }: Way): Way => ({ ...way, steps: [set('acted', 'true'), ...steps] });

const ways: Way[] = [
  {
    id: 'work',
    label: 'Work Territory',
    told: 'worked the territory',
    steps: [
      { do: 'check', that: 'force.workers < workPlaces()', rule: 'Only {workPlaces()} fighters can Work Territory.' },
      set('workers', 'force.workers + 1'),
      add('credits', 'wage()'),
    ],
  },
  {
    id: 'train',
    label: 'Train',
    told: 'trained',
    steps: [add('xp', 'trainingXp()'), when('self.rankedXp >= 0', set('rankedXp', 'self.rankedXp + trainingXp()'))],
  },
  {
    id: 'visit',
    label: 'Visit Trading Post',
    told: 'visited the Trading Post',
    when: 'commands()',
    steps: visits("self.role == 'leader' ? 2 : 1"),
  },
  {
    id: 'tactics',
    label: 'Develop Tactics',
    told: 'developed tactics',
    when: 'commands()',
    steps: [rollOn('tactics')],
  },
  {
    id: 'escort',
    label: 'Medical Escort',
    told: 'took a comrade to the Doc',
    when: 'commands() && force.dying > (needsEscort(self) ? 1 : 0)',
    steps: [
      forPatient('Who goes to the Doc?', 'needsEscort', set('escorted', 'true'), {
        do: 'note',
        text: 'Goes to the Doc.',
      }),
    ],
  },
  {
    id: 'bionics',
    label: 'Fit Bionics',
    told: 'fitted bionics',
    when: 'commands() && force.patients > (needsBionics(self) ? 1 : 0)',
    steps: [
      forPatient(
        'Who has the bionics?',
        'needsBionics',
        { do: 'close', matter: 'action' },
        { do: 'close', matter: 'connected' },
        removal({ label: 'For which injury?' }),
      ),
    ],
  },
];

export const actionMatters: MatterRule[] = [
  {
    id: 'action',
    name: 'Action',
    periodEnd: true,
    opened: 'has an action to take',
    closed: 'had no action',
    ways: ways.map(action),
  },
  {
    id: 'connected',
    name: 'Connected: an extra Visit',
    periodEnd: true,
    ways: [action({ id: 'visit', label: 'Visit Trading Post', told: 'called on a contact', steps: visits(1) })],
  },
];
