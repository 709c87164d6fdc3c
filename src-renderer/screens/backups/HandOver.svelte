<script lang="ts">
  import { call } from '../../session/client.svelte.ts';
  import { isDesktop } from '../../session/host.ts';
  import Busy from '../../ui/Busy.svelte';
  import { dayText, today } from '../../ui/dates.ts';
  import { fetched } from '../../ui/fetched.svelte.ts';
  import { lastCopyText } from './last-copy.ts';

  const club = fetched(async () => {
    const [about, home] = await Promise.all([call('about', {}), call('home', {})]);
    const running = home.campaigns.filter(({ finished }) => !finished);
    const campaigns = await Promise.all(
      running.map(async ({ id, name }) => ({ id, name, status: await call('backupStatus', { campaign: id }) })),
    );
    return { ...about, campaigns, secondFolder: campaigns[0]?.status.second?.folder };
  });
</script>

{#if club.value}
  {const { version, dataFolder, secondFolder, campaigns } = $derived(club.value)}
  <div class="page stack">
    <div class="row spread">
      <h1>For whoever has this laptop</h1>
      <button class="primary screen-only" onclick={() => print()}>Print</button>
    </div>
    <p class="faint">
      Muster Roll {version}, as it stood on {dayText(today())}. In the app, <b>?</b> opens the manual.
    </p>

    <h2>Start the app</h2>
    <p>
      {#if isDesktop}
        Open <b>Muster Roll</b> as you would any program.
      {:else}
        In a terminal, run <code>muster-roll --browser --data "{dataFolder}"</code> and leave that window open.
      {/if}
      It needs no internet, and opens the campaign that was last used.
    </p>

    <h2>Run a night</h2>
    <ol>
      <li>If you pair the players, do it under <b>Tonight</b>. <b>Phones</b> lets them enter their own sides.</li>
      <li>After each game, press <b>New battle</b>, pick the sides, type the dice and press <b>Record</b>.</li>
      <li>Settle what waits under <b>To do</b> on the Overview. <b>Print and share</b> makes the sheets.</li>
      <li>Ctrl+Z undoes the last step. Correct anything older in the <b>Chronicle</b>.</li>
    </ol>

    <h2>Back up</h2>
    <p>
      The app backs up by itself, but a lost laptop takes those backups with it. After each night, press
      <b>Back up now</b> and put the file on a stick or in the club’s shared drive.
    </p>
    <table>
      <tbody>
        <tr><th scope="row">The data folder</th><td><code>{dataFolder}</code></td></tr>
        {#if secondFolder}<tr><th scope="row">The second folder</th><td><code>{secondFolder}</code></td></tr>{/if}
        {#each campaigns as { id, name, status } (id)}
          <tr><th scope="row">{name}</th><td>{lastCopyText(status)}</td></tr>
        {/each}
      </tbody>
    </table>

    <h2>Restore</h2>
    <p>
      Under <b>Backups</b>, press <b>Restore…</b> beside a backup, or <b>Open a file</b> for a copy. You see what would change
      first, and Undo takes it back. If a campaign is damaged or missing, Home offers its newest backup.
    </p>

    <h2>Move to a new laptop</h2>
    <ol>
      <li>On the old laptop, press <b>Back up now</b> in each campaign.</li>
      <li>Install Muster Roll {version} or later on the new one.</li>
      <li>On its Home screen, press <b>Open a file</b> for each copy. Then print this page again.</li>
    </ol>
  </div>
{:else}
  <Busy label="Reading the backups" />
{/if}

<style>
  .page {
    gap: 0.5rem;
    max-width: 46rem;
  }

  h2 {
    margin-top: 0.4rem;
  }

  @media print {
    :global(:root):has(.page) {
      color-scheme: light !important;
      --paper: white;
    }

    .page {
      padding: 10mm;
    }
  }
</style>
