import { Lazy } from '../../ui/lazy.svelte.ts';

/** The forms that only the laptop shows. They load apart from the rest, so that no phone downloads them. */
export const organiserForm = new Lazy(() => import('./OrganiserForm.svelte'));
