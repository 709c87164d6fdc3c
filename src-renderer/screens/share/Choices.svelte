<script lang="ts">
  import { capitalised, dayText } from '../../../shared/base/words.ts';
  import { forcesWord, forceWord, sheetTitle } from '../../../shared/model/flavour.ts';
  import { placesOf } from '../../../shared/model/places.ts';
  import { forcesOf } from '../../../shared/model/state.ts';
  import type { Moment } from '../../../shared/reports/moments.ts';
  import {
    includes,
    OPTIONAL_EXTRAS,
    REPORT_KINDS,
    type Extra,
    type ReportKind,
    type ReportRequest,
  } from '../../../shared/reports/request.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { upToDate } from '../../session/up-to-date.ts';
  import { call } from '../../session/client.svelte.ts';
  import Field from '../../ui/Field.svelte';
  import { optionsOf, type Option } from '../../ui/options.ts';
  import Switch from '../../ui/Switch.svelte';
  import Tick from '../../ui/Tick.svelte';

  type Choice = Exclude<keyof ReportRequest, 'kind' | 'without' | 'with' | 'night'>;

  const session = getSession();
  const KINDS: Record<ReportKind, { label: string; choices: Choice[]; extras: Extra[] }> = {
    status: {
      label: 'Status sheet',
      choices: ['force', 'at', 'since'],
      extras: ['chart', 'items', 'notes', 'places', 'fallen'],
    },
    force: { label: sheetTitle(session.rules), choices: ['force'], extras: ['boxes', 'items', 'notes'] },
    cards: { label: 'Cards', choices: ['force'], extras: ['items', 'notes'] },
    battle: { label: 'Battle report', choices: ['battle'], extras: ['rolls', 'notes'] },
    digest: { label: 'Club night', choices: ['from', 'day'], extras: ['notes'] },
    fixtures: { label: 'Fixtures', choices: [], extras: [] },
    fallen: { label: 'The fallen', choices: ['force'], extras: [] },
    pocket: { label: 'Pocket edition', choices: [], extras: ['chart', 'items', 'notes', 'places', 'fallen'] },
    rules: { label: 'Rules reference', choices: [], extras: ['catalogues', 'rulings'] },
  };
  const EXTRA_LABELS: Record<Extra, string> = {
    chart: 'Chart',
    items: 'Equipment',
    notes: 'Notes',
    fallen: 'The fallen',
    boxes: 'Boxes to fill in',
    rolls: 'Dice',
    catalogues: 'Lists',
    rulings: 'Rulings',
    places: 'Places',
  };

  const { request, onchange }: { request: ReportRequest; onchange: (request: ReportRequest) => void } = $props();
  const fetchedMoments = upToDate(() => call('moments', { campaign: session.id }));
  const moments = $derived(fetchedMoments.value?.toReversed() ?? []);
  const { choices } = $derived(KINDS[request.kind]);
  const extras = $derived(
    KINDS[request.kind].extras.filter((extra) => extra !== 'places' || placesOf(session.state).length > 0),
  );
  const kinds = $derived(
    REPORT_KINDS.filter((kind) => kind !== 'fixtures' || session.state.campaign.nights.length > 0),
  );
  const days = $derived([...new Set(moments.flatMap(({ battle }) => battle?.day ?? []))].sort().reverse());

  /** An address may name a battle by its slot. */
  const momentAt = (name?: string): Moment | undefined =>
    moments.find(({ key, battle }) => name && [key, battle?.slot].includes(name));
  const labelOf = ({ label, battle }: Moment): string =>
    capitalised(battle ? `${label}: ${battle.title}, ${battle.date}` : label);
  const momentOptions = (some: Moment[], none: string): Option[] => [
    { value: '', label: none },
    ...some.map((moment) => ({ value: moment.key, label: labelOf(moment) })),
  ];
  const upTo = (at?: string): Moment[] => moments.slice(moments.findIndex((moment) => moment === momentAt(at)) + 1);

  const fields = $derived({
    force: {
      label: capitalised(forceWord(session.rules)),
      value: request.force,
      options: [{ value: '', label: `All ${forcesWord(session.rules)}` }, ...optionsOf(forcesOf(session.state))],
    },
    battle: {
      label: 'Battle',
      value: momentAt(request.battle)?.key,
      options: momentOptions(
        moments.filter(({ battle }) => battle),
        'The latest',
      ),
    },
    from: {
      label: 'From',
      type: 'date' as const,
      value: request.from,
      hint: request.from ? undefined : 'Give a day to cover more than one night.',
    },
    day: request.from
      ? { label: 'To', type: 'date' as const, value: request.day }
      : {
          label: 'Night',
          value: request.day,
          options: [{ value: '', label: 'The latest' }, ...days.map((value) => ({ value, label: dayText(value) }))],
        },
    at: { label: 'As of', value: momentAt(request.at)?.key, options: momentOptions(moments, 'Now') },
    since: {
      label: 'Show changes since',
      value: momentAt(request.since)?.key,
      options: momentOptions(upTo(request.at), 'Leave changes out'),
    },
  });

  function choose(choice: Choice, value: string): void {
    const next = { ...request, [choice]: value || undefined };
    if (!next.from && !days.includes(next.day ?? '')) next.day = undefined;
    const since = momentAt(next.since);
    onchange(since && upTo(next.at).includes(since) ? next : { ...next, since: undefined });
  }

  function changeKind(kind: ReportKind): void {
    onchange({
      kind,
      without: request.without,
      force: KINDS[kind].choices.includes('force') ? request.force : undefined,
    });
  }

  function include(extra: Extra, wanted: boolean): void {
    const list = OPTIONAL_EXTRAS.includes(extra) ? 'with' : 'without';
    const others = (request[list] ?? []).filter((other) => other !== extra);
    onchange({ ...request, [list]: wanted === (list === 'with') ? [...others, extra] : others });
  }
</script>

<section class="card stack tight">
  <Switch
    label="Report"
    options={kinds.map((value) => ({ value, label: KINDS[value].label }))}
    value={request.kind}
    onchange={changeKind}
  />
  {#each choices as choice (choice)}
    <Field {...fields[choice]} onchange={(value) => choose(choice, value)} />
  {/each}
  <div class="row" role="group" aria-label="Include">
    {#each extras as extra (extra)}
      <Tick
        label={EXTRA_LABELS[extra]}
        checked={includes(request, extra)}
        onchange={(wanted) => include(extra, wanted)}
      />
    {/each}
  </div>
</section>

<style>
  .row {
    gap: 0 0.6rem;
  }
</style>
