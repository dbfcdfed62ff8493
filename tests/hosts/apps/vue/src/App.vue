<script setup lang="ts">
import 'four-strength';
import 'four-strength/vue';
import { ref, useTemplateRef } from 'vue';

const game = useTemplateRef('game');
const name = ref('Ada');
const locked = ref(false);
const shown = ref(true);
const heard = ref('');
const saveStorage = {
  getItem: (key: string) => sessionStorage.getItem(key),
  setItem: (key: string, value: string) => sessionStorage.setItem(key, value),
};
</script>

<template>
  <input id="name" v-model="name" />
  <button id="lock" @click="locked = !locked">Lock</button>
  <button id="play" @click="game?.play(4)">Play</button>
  <button id="toggle" @click="shown = !shown">Toggle</button>
  <output id="heard">{{ heard }}</output>
  <four-strength
    v-if="shown"
    ref="game"
    class="game"
    rules="classic"
    learner="ada"
    :saveStorage="saveStorage"
    :player1Name="name"
    player-2-name="Bo"
    :no-settings="locked"
    :strings="{ help: `Help ${name}` }"
    @fs-move="heard += $event.detail.column"
  />
</template>
