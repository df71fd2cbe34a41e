<!-- @component Pick one by typing. The caller finds the `options` that match the bound `search`. -->
<script lang="ts" generics="Option extends { value: string; label: string; detail?: string | null }">
  import { Combobox } from 'bits-ui';
  import { common } from '../../i18n/index.ts';
  import Field, { type FieldProps } from './Field.svelte';

  type Props = FieldProps & {
    options: readonly Option[];
    search: string;
    selected?: Option;
    /** Given this, the field empties after each pick, ready for another. */
    onpick?: (option: Option) => void;
    placeholder?: string;
    loading?: boolean;
  };

  let {
    options,
    search = $bindable(),
    selected = $bindable(),
    onpick,
    placeholder,
    loading,
    ...field
  }: Props = $props();
  let open = $state(false);

  function pick(value: string) {
    const option = options.find((candidate) => candidate.value === value);
    if (!option) return;
    search = '';
    if (onpick) onpick(option);
    else selected = option;
  }

  function typed(text: string) {
    [search, selected, open] = [text, undefined, true];
  }
</script>

<Field {...field}>
  {#snippet children(control)}
    <Combobox.Root
      type="single"
      allowDeselect={false}
      bind:open
      bind:value={() => selected?.value ?? '', pick}
    >
      <Combobox.Input
        {...control}
        {placeholder}
        autocomplete="off"
        onclick={() => (open = true)}
        oninput={(event) => typed(event.currentTarget.value)}
      >
        {#snippet child({ props })}
          <input {...props} value={selected?.label ?? search} />
        {/snippet}
      </Combobox.Input>
      <Combobox.Content class="popup" sideOffset={4} strategy="fixed" aria-label={field.label}>
        {#each options as { value, label, detail } (value)}
          <Combobox.Item class="popup-item" {value} {label}>
            {label}
            {#if detail}<span class="small muted">{detail}</span>{/if}
          </Combobox.Item>
        {:else}
          <div class="popup-item muted" role="option" aria-selected="false" aria-disabled="true">
            {loading ? common.loading : common.noMatches}
          </div>
        {/each}
      </Combobox.Content>
    </Combobox.Root>
  {/snippet}
</Field>
