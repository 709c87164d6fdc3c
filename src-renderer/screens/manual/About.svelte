<script lang="ts">
  import ownLicence from '../../../LICENSE?raw';
  import { call } from '../../session/client.svelte.ts';
  import { fetched } from '../../ui/fetched.svelte.ts';

  interface Licence {
    name: string;
    version: string;
    identifier?: string;
    text?: string;
  }

  const about = fetched(() => call('about', {}));
  /** The build writes this file beside the page. */
  const licences = fetched(async () => (await (await fetch('licences.json')).json()) as Licence[]);
</script>

<section>
  <h1>Muster Roll {about.value?.version}</h1>
  <p>This club’s campaigns and backups are in <code>{about.value?.dataFolder}</code></p>
  <p>
    Muster Roll is an unofficial fan tool. It is not affiliated with or endorsed by any publisher, and the games that it
    names belong to their owners.
  </p>
  <h2>Licences</h2>
  <ul class="ruled">
    {@render notice('Muster Roll (MIT)', ownLicence)}
    {#each licences.value ?? [] as { name, version, identifier, text } (`${name} ${version}`)}
      {@render notice(`${name} ${version} (${identifier ?? 'see its notice'})`, text)}
    {/each}
  </ul>
  <p class="fine">The desktop app also holds Electron and Chromium, whose notices are in the program’s own folder.</p>
</section>

{#snippet notice(title: string, text = 'Its package holds no notice besides the name of its licence.')}
  <li>
    <details>
      <summary>{title}</summary>
      <p class="prose fine">{text}</p>
    </details>
  </li>
{/snippet}
