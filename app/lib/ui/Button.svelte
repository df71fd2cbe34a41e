<script lang="ts">
  import type { HTMLAnchorAttributes, HTMLButtonAttributes } from 'svelte/elements';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons.ts';

  type Props = HTMLButtonAttributes &
    Pick<HTMLAnchorAttributes, 'href' | 'target' | 'download'> & {
      variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
      size?: 'small' | 'medium' | 'large';
      icon?: IconName;
      /** The name of a button that shows only its icon. */
      label?: string;
      /** Work is under way. Like `disabled` it ignores presses, and like it, it keeps the focus. */
      busy?: boolean;
    };

  let {
    variant = 'secondary',
    size = 'medium',
    type = 'button',
    icon,
    label,
    busy,
    disabled,
    onclick,
    children,
    ...rest
  }: Props = $props();
</script>

<svelte:element
  this={rest.href ? 'a' : 'button'}
  type={rest.href ? undefined : type}
  aria-label={label}
  title={label}
  aria-disabled={disabled || busy || undefined}
  aria-busy={busy || undefined}
  onclick={disabled || busy ? (event: Event) => event.preventDefault() : onclick}
  {...rest}
  class={['button', variant, `size-${size}`, { square: !children }, rest.class]}
>
  {#if icon}<Icon name={icon} />{/if}
  {@render children?.()}
</svelte:element>

<style>
  .button {
    --height: 2.75rem;
    display: inline-flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    min-height: var(--height);
    padding: var(--space-1) var(--space-4);
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: none;
    color: var(--text);
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    text-decoration: none;
    transition: transform 0.1s;
  }

  .primary {
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: inset 0 -2px rgb(0 0 0 / 16%);
  }

  .secondary {
    border-color: var(--line-strong);
    background: var(--surface);
  }

  .danger {
    border-color: var(--danger);
    background: var(--danger-soft);
    color: var(--danger);
  }

  .size-small {
    --height: 2.25rem;
    padding-inline: var(--space-3);
    font-size: var(--text-s);
  }

  .size-large {
    --height: 3.75rem;
    padding-inline: var(--space-3);
    border-radius: var(--radius-l);
    font-size: clamp(1rem, 4.4vw, var(--text-l));
  }

  .square {
    flex: none;
    width: var(--height);
    padding: 0;
  }

  @media (hover: hover) {
    .button:hover {
      background-image: linear-gradient(rgb(128 128 128 / 14%) 0 0);
    }
  }

  .button:active {
    transform: scale(0.98);
  }

  .button[aria-disabled] {
    opacity: 0.45;
    transform: scale(1);
    cursor: not-allowed;
  }

  .button[aria-busy] {
    opacity: 0.75;
    cursor: progress;
  }
</style>
