<script lang="ts">
  const { open }: { open: boolean } = $props();
</script>

<details class="card" {open}>
  <summary class="name">If phones cannot reach the laptop</summary>
  <ol>
    <li>Check that the phone and the laptop are on the same Wi-Fi. A guest network often keeps devices apart.</li>
    <li>If the Wi-Fi has no internet, choose to stay connected on the phone, or turn its mobile data off.</li>
    <li>Turn off any VPN, on the phone and on the laptop.</li>
    <li>
      Let Muster Roll through the laptop’s firewall, on public networks too. If Windows’ question was cancelled, open
      “Allow an app through Windows Firewall” and tick it there.
    </li>
    <li>If the phone’s browser asks about nearby devices or the local network, allow it.</li>
    <li>Scan with the Camera app, or type the address with its <code>http://</code>.</li>
    <li>If the laptop has several addresses, try another.</li>
  </ol>
</details>

<style>
  ol {
    margin-top: 0.4rem;
  }

  li + li {
    margin-top: 0.25rem;
  }
</style>
