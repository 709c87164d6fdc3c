import { MAX_NAME, MAX_PROSE } from '../../base/limits.ts';
import { pictureId } from '../../base/pictures.ts';
import { refuse } from '../../base/refusal.ts';
import { id, natural, prose } from '../../base/schemas.ts';
import { readText } from '../../base/typed.ts';
import { counted, series } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { characterOf, forceOf, nameIn } from '../../model/state.ts';
import type { RunContext, Section } from '../../rules/run-context.ts';
import { Form } from '../form.ts';
import { about, deedKind, keyed } from './kind.ts';

export const MAX_PHOTOGRAPHS = 12;
const MAX_EPITAPH = 500;

const photograph = z.strictObject({ picture: pictureId, caption: prose, width: natural, height: natural });
export type Photograph = z.infer<typeof photograph>;

const writing = {
  ...keyed,
  headline: prose,
  text: prose,
  photographs: z.array(photograph).check(z.maxLength(MAX_PHOTOGRAPHS)),
};
type Writing = z.infer<z.ZodMiniObject<typeof writing>>;

/** What someone typed, a paragraph for each of their lines. */
export const paragraphsOf = (typed: string): string[] => typed.split('\n').flatMap((line) => line.trim() || []);

/** It changes nothing in the campaign. Its words are read from the request, so its one line only notes that they came. */
function write({ headline, text, photographs }: Writing, run: RunContext, section: Section, form: Form): void {
  form.read('headline', readText(headline, 'The headline', MAX_NAME), '');
  form.read('text', readText(text, 'The story', MAX_PROSE), '');
  const contents = [
    ...(text.trim() ? [counted(paragraphsOf(text).length, 'paragraph')] : []),
    ...(photographs.length > 0 ? [counted(photographs.length, 'photograph')] : []),
  ];
  if (contents.length === 0) form.complain('text', 'Write something, or add a photograph.');
  form.finish();
  run.write(section, { kind: 'answer', text: series(contents) });
}

const story = deedKind({
  schema: z.strictObject({
    kind: z.literal('story'),
    ...writing,
    /** The slot of the battle that it tells of. */
    battle: id,
    /** The force whose side of it this is, if any. */
    subject: z.optional(id),
  }),
  isForm: true,
  isWide: true,
  isForPlayers: true,
  perform(deed, run, section, form) {
    if (deed.subject) forceOf(run.world, deed.subject);
    write(deed, run, section, form);
  },
  title: ({ headline, subject }, world) =>
    headline.trim() || (subject ? `The battle, as told by ${nameIn(world, subject)}` : 'The story of the battle'),
});

const dispatch = deedKind({
  schema: z.strictObject({ kind: z.literal('dispatch'), ...writing }),
  isForm: true,
  isWide: true,
  perform: write,
  title: ({ headline }) => headline.trim() || 'A dispatch',
});

const epitaph = deedKind({
  restates: true,
  schema: z.strictObject({ kind: z.literal('epitaph'), ...about, text: prose }),
  isForm: true,
  isForPlayers: true,
  perform({ subject, text }, run, section, form) {
    const { name, gone, epitaph: old = '' } = characterOf(run.world, subject);
    if (!gone) refuse(`${name} is still on the roster.`);
    const epitaph = form.read('text', readText(text, 'An epitaph', MAX_EPITAPH), '');
    form.finish();
    if (epitaph !== old) run.change(section, { kind: 'amend', who: subject, to: { epitaph } });
  },
  title: ({ subject }, world) => `An epitaph for ${nameIn(world, subject)}`,
});

export const storyDeeds = { story, dispatch, epitaph };
