import type { Id } from '../../base/schemas.ts';
import type { Step } from '../../model/step.ts';
import { amended } from '../amending.ts';
import { choiceOf, type Control, type EffectSite } from '../controls.ts';
import type { Provisions } from '../provisions.ts';
import { effectKind, labelled, type FormContext } from './kind.ts';

const rowTrait = (provisions: Provisions, { title, text }: EffectSite): Id =>
  provisions.ensureMark(title || 'A trait', text);

const traitPicker = (mark: Id, { set }: FormContext<{ mark: Id }>): Control => ({
  type: 'rule',
  list: 'marks',
  label: 'Trait',
  value: mark,
  onchange: (mark) => set({ mark }),
});

const trait = effectKind<{ mark: Id; detail?: string }>({
  offers: [{ label: 'Gain a trait', make: (provisions, site) => ({ mark: rowTrait(provisions, site) }) }],
  write: ({ mark, detail }) => ({ do: 'mark', mark, ...(detail !== undefined && { detail }) }),
  read: (step) => step.do === 'mark' && { mark: step.mark ?? '', detail: step.detail },
  form({ mark, detail }, context) {
    const { rules, set, provide } = context;
    const rule = rules.marks?.find(({ id }) => id === mark);
    return [
      'Gains',
      traitPicker(mark, context),
      detail !== undefined && {
        type: 'template',
        label: 'Its detail',
        value: detail,
        onchange: (detail) => set({ detail }),
      },
      {
        type: 'tick',
        label: 'A character can have it more than once',
        value: rule?.stacks ?? false,
        onchange: (stacks) => provide((provisions) => provisions.amendMark(mark, { stacks: stacks || undefined })),
      },
      {
        type: 'prose',
        label: 'The trait’s reminder, on rosters and sheets',
        value: rule?.text ?? '',
        onchange: (text) => provide((provisions) => provisions.amendMark(mark, { text: text || undefined })),
      },
    ];
  },
});

const askedTrait = effectKind<{ mark: Id; question: string; bind: string; suggests: boolean }>({
  offers: [
    {
      label: 'Gain a trait that the player names',
      make: (provisions, site) => ({
        mark: rowTrait(provisions, site),
        question: 'Which one?',
        bind: 'named',
        suggests: true,
      }),
    },
  ],
  write: ({ mark, question, bind, suggests }) => [
    { do: 'ask', type: 'text', bind, label: question, ...(suggests && { suggest: mark }) },
    { do: 'mark', mark, detail: `{${bind}}` },
  ],
  read: (step, { before }) =>
    step.do === 'mark' &&
    before?.do === 'ask' && {
      mark: step.mark ?? '',
      question: before.label,
      bind: before.bind,
      suggests: 'suggest' in before,
    },
  form: ({ mark, question }, context) => [
    'Gains',
    traitPicker(mark, context),
    'with the answer to',
    { type: 'template', label: 'The question', value: question, onchange: (question) => context.set({ question }) },
  ],
});

interface Enmity {
  mark: Id;
  /** The name that the enemy force is bound to, and the question that picks it. */
  foe: string;
  question?: string;
  /** Set if the trait names a character of that force. If none is picked, it names the force. */
  attacker?: { as: string; question?: string; none?: string };
}

const ATTACKER = { as: 'attacker', question: 'Who struck the blow?', none: 'Nobody in particular' };

const enemyTrait = effectKind<Enmity>({
  offers: [
    {
      label: 'Gain a trait that names the enemy',
      make: (provisions, site) => ({ mark: rowTrait(provisions, site), foe: 'foe', question: 'Which enemy?' }),
    },
  ],
  write({ mark, foe, question, attacker }) {
    const naming = (name: string): Step[] => [{ do: 'mark', mark, detail: `{${name}.name}` }];
    const picking = attacker && {
      do: 'pick' as const,
      from: 'members' as const,
      of: `${foe}.before`,
      as: attacker.as,
      where: `${attacker.as}.fought || battle.opponents == 0`,
      label: attacker.question,
      none: attacker.none,
      steps: naming(attacker.as),
      else: naming(foe),
    };
    return labelled(
      { do: 'pick', from: 'opponents', as: foe, steps: picking ? [amended(picking, {})] : naming(foe) },
      question,
    );
  },
  read(step) {
    if (step.do !== 'pick') return;
    const [inner] = step.steps;
    const gain = inner?.do === 'pick' ? inner.steps[0] : inner;
    const attacker = inner?.do === 'pick' ? { as: inner.as, question: inner.label, none: inner.none } : undefined;
    return gain?.do === 'mark' && { mark: gain.mark ?? '', foe: step.as, question: step.label, attacker };
  },
  form: ({ mark, attacker }, context) => [
    'Gains',
    traitPicker(mark, context),
    'naming',
    choiceOf(
      'Whom it names',
      { force: 'the enemy force', attacker: 'the enemy who struck the blow' },
      attacker ? 'attacker' : 'force',
      (whom) => context.set({ attacker: whom === 'attacker' ? ATTACKER : undefined }),
    ),
  ],
});

export const traitEffects = { trait, askedTrait, enemyTrait };
