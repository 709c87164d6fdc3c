<script lang="ts">
  import { nightName } from '../../../shared/model/fixtures.ts';
  import { night as nightSchema, type Night } from '../../../shared/model/nights.ts';
  import { blankNight, paired } from '../../../shared/planning/pairing.ts';
  import { route } from '../../session/route.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { recordNow } from '../../session/record-now.ts';
  import { today } from '../../ui/dates.ts';
  import Field from '../../ui/Field.svelte';
  import { nightLink } from './address.ts';
  import Elsewhere from './Elsewhere.svelte';
  import Attendance from '../../parts/night/Attendance.svelte';

  const session = getSession();
  let date = $state(today());
  let ticked = $state.raw<Partial<Night>>({});
  let busy = $state(false);
  const night = $derived({ ...blankNight(session.state, date), ...ticked });
  const isDate = $derived(nightSchema.shape.date.safeParse(date).success);

  async function pair(): Promise<void> {
    const planned = paired(session.state, night, [], today());
    busy = true;
    await recordNow(session, { kind: 'night', night: planned }).finally(() => (busy = false));
    route.go(nightLink(session, planned), { replace: true });
  }
</script>

<form class="card stack" novalidate onsubmit={pair}>
  <Attendance world={session.state} {night} onchange={(changes) => (ticked = { ...ticked, ...changes })} />
  <Elsewhere {night} onchange={(present) => (ticked = { ...ticked, present })} />
  <div class="row fields">
    <Field
      label="Date"
      type="date"
      bind:value={date}
      problem={isDate ? undefined : 'Give the date of the night.'}
      hint={night.round > 1 ? `That day has games already, so these are for ${nightName(night)}.` : undefined}
    />
  </div>
  <div class="row">
    <button class="primary" disabled={busy || !isDate || night.present.length < 2}>Pair them</button>
    <span class="fine">
      {night.present.length < 2
        ? 'Tick at least two players.'
        : 'Challenges and rescues first, then opposite teams, new opponents and close games.'}
    </span>
  </div>
</form>
