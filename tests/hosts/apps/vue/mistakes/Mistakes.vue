<script setup lang="ts">
import { useTemplateRef } from 'vue';

const game = useTemplateRef('game');
game.value?.play('4'); // wrong
</script>

<template>
  <four-strength ref="game" rules="classic" no-storage class="game" @click="(event) => event.clientX" />
  <four-strength @fs-move="({ detail }) => detail.column" />
  <four-strength rules="diagonal" /><!-- wrong -->
  <four-strength :player1Name="1" /><!-- wrong -->
  <four-strength :player-1-name="1" /><!-- wrong -->
  <four-strength :strings="{ hlep: 'Help' }" /><!-- wrong -->
  <four-strength playerName="Ada" /><!-- wrong -->
  <four-strength @fs-move="({ detail }) => detail.colum" /><!-- wrong -->
  <four-strength @fs-error="({ detail }) => detail.code === 'storage-full'" />
  <four-strength @fs-error="({ detail }) => detail.code === 'storage-ful'" /><!-- wrong -->
</template>
