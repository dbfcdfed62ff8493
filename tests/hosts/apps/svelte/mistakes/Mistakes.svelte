<script lang="ts">
  import type { FourStrengthElement } from 'four-strength';

  let game = $state<FourStrengthElement>();
  const play = () => game?.play('4'); // wrong
</script>

<four-strength bind:this={game} rules="classic" no-storage class="game" onfs-ready={play}></four-strength>
<four-strength rules="diagonal"></four-strength><!-- wrong -->
<four-strength player1Name={1}></four-strength><!-- wrong -->
<four-strength player-1-name={1}></four-strength><!-- wrong -->
<four-strength strings={{ hlep: 'Help' }}></four-strength><!-- wrong -->
<four-strength playerName="Ada"></four-strength><!-- wrong -->
<four-strength onfs-move={({ detail }) => detail.colum}></four-strength><!-- wrong -->
<four-strength onfs-error={({ detail }) => detail.code === 'storage-full'}></four-strength>
<four-strength onfs-error={({ detail }) => detail.code === 'storage-ful'}></four-strength><!-- wrong -->
