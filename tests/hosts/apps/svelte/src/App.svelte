<script lang="ts">
  import 'four-strength';
  import 'four-strength/svelte';
  import type { FourStrengthElement } from 'four-strength';

  let game = $state<FourStrengthElement>();
  let name = $state('Ada');
  let locked = $state(false);
  let shown = $state(true);
  let heard = $state('');
  const saveStorage = {
    getItem: (key: string) => sessionStorage.getItem(key),
    setItem: (key: string, value: string) => sessionStorage.setItem(key, value),
  };
</script>

<input id="name" bind:value={name} />
<button id="lock" onclick={() => (locked = !locked)}>Lock</button>
<button id="play" onclick={() => game?.play(4)}>Play</button>
<button id="toggle" onclick={() => (shown = !shown)}>Toggle</button>
<output id="heard">{heard}</output>
{#if shown}
  <four-strength
    bind:this={game}
    class="game"
    rules="classic"
    learner="ada"
    {saveStorage}
    player1Name={name}
    player-2-name="Bo"
    no-settings={locked}
    strings={{ help: `Help ${name}` }}
    onfs-move={({ detail }) => (heard += detail.column)}
  ></four-strength>
{/if}
