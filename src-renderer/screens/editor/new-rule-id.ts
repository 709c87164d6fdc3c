import type { Id } from '../../../shared/base/schemas.ts';
import { freshId } from '../../../shared/rules/fresh-id.ts';
import { newId } from '../../session/drafts.svelte.ts';

/**
 * An id for a rule that has no name yet. Its random end keeps it from clashing with one added on another laptop,
 * and from inheriting the values of one that was removed.
 */
export const newRuleId = (kind: string): Id => freshId(`${kind} ${newId().slice(0, 6)}`);
