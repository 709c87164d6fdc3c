<script lang="ts">
  import { nameOfReport, type Report } from '../../../shared/reports/model.ts';
  import { FORMATS } from '../../../shared/reports/writers/formats.ts';
  import { download } from '../../ui/download.ts';

  const { report }: { report: Report | undefined } = $props();
  const { write, ending, type } = FORMATS.pocket;
</script>

<section class="card stack tight">
  <h2>Send it round</h2>
  <p>One file for the club’s group chat. It is made for a phone, and needs no app and no network.</p>
  <button
    class="primary"
    disabled={!report}
    onclick={() => report && download(`${nameOfReport(report)}.${ending}`, write(report), type)}
  >
    Save the pocket edition
  </button>
</section>
