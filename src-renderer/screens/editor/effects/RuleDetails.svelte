<script lang="ts" generics="List extends ListName">
  import { nameOf } from '../../../../shared/editing/controls.ts';
  import { objectControls } from '../../../../shared/editing/derived/form.ts';
  import { ruleSchema } from '../../../../shared/editing/derived/schemas.ts';
  import { getEditor, type ListName, type RuleIn } from '../rules-editor.svelte.ts';
  import Details from './Details.svelte';

  interface Props {
    list: List;
    rule: RuleIn<List>;
    /** The fields that the page has controls of its own for. */
    except?: string[];
  }
  /** Whatever else a rule can say, in a form that is derived from its schema. */
  const { list, rule, except }: Props = $props();
  const editor = getEditor();
  const controls = $derived(
    objectControls(
      ruleSchema(list),
      {
        spot: { rules: editor.rules, section: list, rule, path: [] },
        value: rule,
        onchange: (next) =>
          editor.set({ [list]: editor.list(list).map((other) => (other.id === rule.id ? next : other)) }),
      },
      except,
    ),
  );
</script>

<Details {controls} site={{ subject: 'character', title: nameOf(rule) ?? '' }} />
