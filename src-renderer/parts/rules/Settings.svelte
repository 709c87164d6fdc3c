<script lang="ts">
  import { getSession } from '../../session/session.svelte.ts';
  import { recordNow } from '../../session/record-now.ts';
  import SettingChoice from './SettingChoice.svelte';

  const session = getSession();
  const { settings } = $derived(session.state.campaign);
</script>

{#each session.rules.settings ?? [] as setting (setting.id)}
  <SettingChoice
    {setting}
    value={settings[setting.id]}
    onchange={(value) => recordNow(session, { kind: 'campaign', settings: { [setting.id]: value } })}
  />
{/each}
<p class="fine">A setting applies from now on. It changes nothing that has been recorded.</p>
