import { expect, test } from 'vitest';
import { Autoplay } from '../../../../scripts/play/autoplay.ts';
import { Seat } from '../../../../scripts/play/seat.ts';
import { isPrompt, run } from '../../../../shared/play/run.ts';
import { SectionCache } from '../../../../shared/play/section-cache.ts';
import { builtIn, builtInRules } from '../../../../shared/rulesets/index.ts';
import { testClub } from '../../support/club.ts';

/** Everyone's reward depends on their comrades, as no built-in game's does. */
const nosy = {
  ...builtInRules('mousillon'),
  id: 'nosy',
  procedures: [
    ...builtInRules('mousillon').procedures,
    {
      id: 'mourn',
      on: 'afterBattle',
      when: "self.role == 'hero'",
      steps: [
        { do: 'tally', from: 'members', as: 'comrade', where: 'comrade.fell', bind: 'fallen' },
        { do: 'count', counter: 'xp', by: 'fallen + force.warriors % 2' },
      ],
    },
  ],
};

test.each([...builtIn, nosy])(
  'in $id, a run that recalls sections equals one that starts afresh, keystroke by keystroke',
  async (rules) => {
    const seat = await Seat.found((await testClub()).call, 'Remembered', rules);
    const play = new Autoplay(seat, 11);
    const { chance } = play;
    for (let force = 0; force < 2; force++) await play.addForce(7);
    const cache = new SectionCache();
    let recalled = 0;
    for (let evening = 0; evening < 6; evening++) {
      await play.evening();
      let draft = seat.draft([], play.battleBetween(...seat.state.campaign.forces));
      let last = run(seat.state, draft, { cache });
      for (let keystroke = 0; keystroke < 60; keystroke++) {
        const battle = structuredClone(draft.request.battle);
        const side = chance.pick(battle.sides);
        const someone = chance.pick(side.fielded);
        const prompt = chance.pick(last.sections.flatMap(({ shown }) => shown).filter(isPrompt));
        let { inputs, throws } = draft;
        if (chance.oneIn(10)) side.result = chance.pick(['win', 'draw', 'loss']);
        else if (chance.oneIn(20)) side.fielded = side.fielded.filter((id) => id !== someone);
        else if (someone && (chance.oneIn(4) || !prompt))
          battle.casualties[someone] = Number(!battle.casualties[someone]);
        else if (prompt) {
          const asked = last.waiting[0] ?? prompt;
          const input = play.answer(asked, last);
          inputs = { ...inputs, [asked.path]: input };
          if (asked.kind === 'dice' && chance.oneIn(3))
            throws = [...throws, { path: asked.path, label: '', faces: input }];
        }
        draft = { ...draft, request: { ...draft.request, battle }, inputs, throws };
        const { world, ...outcome } = run(seat.state, draft, { cache });
        const { world: freshWorld, ...fresh } = run(seat.state, draft);
        expect(outcome).toEqual(fresh);
        expect([world.changed, world.campaign.battles]).toEqual([freshWorld.changed, freshWorld.campaign.battles]);
        recalled += outcome.sections.filter((section) => last.sections.includes(section)).length;
        last = { world, ...outcome };
      }
    }
    expect(recalled).toBeGreaterThan(1000);
  },
);
