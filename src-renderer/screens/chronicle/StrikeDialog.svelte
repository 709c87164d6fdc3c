<script lang="ts">
  import type { Preview } from '../../../shared/api.ts';
  import type { Id } from '../../../shared/base/schemas.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { call } from '../../session/client.svelte.ts';
  import PreviewDialog from '../../parts/wizard/PreviewDialog.svelte';

  interface Target {
    slot: Id;
    title: string;
  }

  const session = getSession();
  const campaign = session.id;
  let striking = $state.raw<Target & { preview: Preview }>();

  export async function open({ slot, title }: Target): Promise<void> {
    striking = { slot, title, preview: await call('preview', { campaign, slot }) };
  }

  async function strike(reason: string): Promise<void> {
    if (!striking) return;
    const { slot, title } = striking;
    striking = undefined;
    await session.step(() => call('strike', { campaign, slot, reason }));
    session.announce(`Struck out: ${title}`);
  }
</script>

{#if striking}
  <PreviewDialog
    title="Strike out {striking.title}?"
    action="Strike it out"
    preview={striking.preview}
    onconfirm={strike}
    onclose={() => (striking = undefined)}
  />
{/if}
