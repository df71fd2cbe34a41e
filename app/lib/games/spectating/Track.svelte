<!-- @component The way to a goal. Points in hand are solid, those at stake are striped, and rivals are dots. -->
<script lang="ts">
  interface Props {
    goal: number;
    points: number;
    atStake: number;
    others?: readonly number[];
  }

  let { goal, points, atStake, others = [] }: Props = $props();
  const share = (reached: number) => `${Math.min(100, (100 * reached) / goal)}%`;
</script>

<span class="track">
  <i class="stake" style:width={share(points + atStake)}></i>
  <i class="held" style:width={share(points)}></i>
  {#each others as reached, place (place)}{#if reached > 0}<i class="rival" style:left={share(reached)}
      ></i>{/if}{/each}
</span>

<style>
  .track {
    position: relative;
    display: block;
    height: 0.55em;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 0.3em;
    background: var(--sunken);
    forced-color-adjust: none;
  }

  i {
    position: absolute;
    top: 0;
    left: 0;
    height: 100%;
    transition:
      width 0.5s var(--ease),
      left 0.5s var(--ease);
  }

  .held {
    background: var(--brass);
  }

  .stake {
    background: repeating-linear-gradient(120deg, var(--text) 0 0.15em, transparent 0.15em 0.3em);
  }

  .rival {
    width: 0.5em;
    border: 0.07em solid var(--sunken);
    border-radius: 50%;
    background: var(--text);
    transform: translateX(-50%);
  }
</style>
