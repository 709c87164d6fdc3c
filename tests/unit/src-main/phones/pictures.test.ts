import { expect, test } from 'vitest';
import { deed } from '../../../../scripts/play/moves.ts';
import { clubNight, DAY } from '../../support/phones.ts';
import { tinyJpeg } from '../../support/pictures.ts';

async function banner({ table, id }, phone, force, jpeg) {
  const picture = await phone.ask('addPicture', { jpeg });
  await table.refresh();
  const draft = table.draft(DAY, deed({ kind: 'emblem', subject: id(force), picture }));
  await phone.begin(draft);
  await phone.confirm(draft.slot);
  await table.refresh();
  return { picture, slot: draft.slot };
}

test.each(['undone', 'struck out'])(
  'a picture that is %s is not served and is left out of Back up now, until its entry comes back',
  async (how) => {
    const night = await clubNight();
    const { table, ann, bob } = night;
    const jpeg = tinyJpeg('Ann');
    const { picture: id, slot } = await banner(night, ann, 'Ravens', jpeg);
    expect(await bob.ask('picture', { id })).toContain(jpeg);
    const home = await table.takeHome();
    await (how === 'undone' ? table.undo() : table.step('strike', { slot, reason: '' }));
    expect(await bob.ask('picture', { id })).toBeNull();
    expect(await table.text()).not.toContain(jpeg);
    await home.mergeIn(await table.text());
    expect(await home.text()).not.toContain(jpeg);
    const withoutIt = await table.takeHome();

    await (how === 'undone' ? table.redo() : table.undo());
    expect(await bob.ask('picture', { id })).toContain(jpeg);
    await withoutIt.mergeIn(await table.text());
    expect(await withoutIt.ask('picture', { id })).toContain(jpeg);
  },
);

test('in a small club each player has 10 MB of pictures, and one that is undone or removed takes none of it', async () => {
  const night = await clubNight();
  const { table, ann, bob } = night;
  const large = (mark) => tinyJpeg(String(mark).repeat(1.45 * 2 ** 20));
  const first = await banner(night, ann, 'Ravens', large(1));
  for (const mark of [2, 3, 4, 5, 6]) await banner(night, ann, 'Ravens', large(mark));
  await expect(banner(night, ann, 'Ravens', large(7))).rejects.toThrow('each player has 10 MB');
  await table.undo();
  await banner(night, ann, 'Ravens', large(7));
  await table.step('removePicture', { id: first.picture });
  await banner(night, ann, 'Ravens', large(8));
  const { picture: id } = await banner(night, bob, 'Wolves', large(9));
  expect(await bob.ask('picture', { id })).not.toBeNull();
}, 30_000);
