<script lang="ts">
  import { Refusal } from '../../../shared/base/refusal.ts';
  import { sentenceOf } from '../../ui/notices.svelte.ts';

  const { error, retry = () => location.reload() }: { error: unknown; retry?: () => void } = $props();
</script>

<section class="card stack" role="alert">
  <h1>{error instanceof Refusal ? 'That cannot be shown' : 'Something went wrong'}</h1>
  <p>{sentenceOf(error)}</p>
  <p class="faint">Nothing that was recorded has been changed.</p>
  <div class="row">
    <button class="primary" onclick={retry}>Try again</button>
    <a class="button" href="#/" onclick={() => setTimeout(retry)}>Go to Home</a>
  </div>
</section>

<style>
  section {
    max-width: 36rem;
    margin: 3rem auto;
  }
</style>
