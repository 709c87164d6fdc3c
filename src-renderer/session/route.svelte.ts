/** The address after `#`, such as `#/c/<campaign>/force/<force>?q=axe`. */
class Route {
  private hash = $state(location.hash);
  private readonly url = $derived(new URL(this.hash.slice(1), 'route:/'));
  readonly parts = $derived(this.url.pathname.split('/').filter(Boolean).map(decodeURIComponent));
  readonly campaign = $derived(this.parts[0] === 'c' ? this.parts[1] : undefined);
  readonly isBlank = $derived(this.hash === '');
  readonly query = $derived(this.url.searchParams);

  constructor() {
    addEventListener('hashchange', () => (this.hash = location.hash));
    addEventListener('click', (event) => this.follow(event));
    // No form is ever sent: each does its work in the page.
    addEventListener('submit', (event) => event.preventDefault(), true);
  }

  /** Left to itself, the browser draws one more frame of the old screen before it says that the address has changed. */
  private follow(event: MouseEvent): void {
    const hash = (event.target as Element).closest('a[href^="#/"]')?.getAttribute('href');
    if (!hash || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.go(hash, { replace: hash === this.hash });
  }

  /** Fills a blank address. It asks `location`, since `hashchange` comes some time after the address has changed. */
  startAt(hash: string): void {
    if (location.hash === '') this.go(hash, { replace: true });
  }

  /** Leaves a draft's page, unless the user has gone elsewhere while it was being saved. */
  leave(slot: string, hash: string): void {
    if (this.parts[3] === slot) this.go(hash, { replace: true });
  }

  go(hash: string, { replace = false } = {}): void {
    history[replace ? 'replaceState' : 'pushState'](null, '', hash);
    this.hash = hash;
  }
}

export const route = new Route();

export function pathTo(...parts: string[]): string {
  return `#/${parts.map(encodeURIComponent).join('/')}`;
}
